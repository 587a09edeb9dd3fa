package skyline.internal.source.sheet;

import static skyline.internal.source.sheet.Archive.attribute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.text.CellWords;
import skyline.internal.source.text.Unreadable;

/** One sheet of a workbook. Its rows are kept, since unpacking is most of the work. */
public final class Worksheet implements Sheet {
  /** Stands for a formula that was never worked out, as a library writes it. */
  public static final String UNSAVED = "#UNSAVED!";

  private static final int MOST_CELLS = 10_000_000;
  private static final int LETTERS = 26;

  private final Workbook book;
  private final String name;
  private final String path;
  private final boolean isHidden;
  private @Nullable List<SheetRow> rows;

  Worksheet(Workbook book, String name, String path, boolean isHidden) {
    this.book = book;
    this.name = name;
    this.path = path;
    this.isHidden = isHidden;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isHidden() {
    return isHidden;
  }

  @Override
  public List<SheetRow> head(int most) throws Unreadable {
    return rows().subList(0, Math.min(most, rows().size()));
  }

  @Override
  public void forEachRow(Visitor visitor) throws Unreadable {
    for (SheetRow row : rows()) {
      visitor.visit(row);
    }
  }

  private List<SheetRow> rows() throws Unreadable {
    if (rows == null) {
      RowParser parser = new RowParser();
      if (!book.archive.read(path, parser) && !isHidden) {
        throw Archive.damaged();
      }
      rows = parser.read;
    }
    return rows;
  }

  /** From 0, for the "A" of "A12". */
  private static int columnOf(String reference) {
    int column = 0;
    for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A'; i++) {
      column = Math.min(LETTERS * column + reference.charAt(i) - 'A' + 1, Short.MAX_VALUE);
    }
    return column - 1;
  }

  private final class RowParser implements Archive.Handler {
    final List<SheetRow> read = new ArrayList<>();
    private Cells cells = new Cells();
    private long line;
    private int column;
    private String type = "";
    private CellFormat format = CellFormat.NUMBER;
    private @Nullable String value;

    @Override
    public void start(String element, XMLStreamReader xml) throws XMLStreamException, Unreadable {
      switch (element) {
        case "row" -> {
          line = attribute(xml, "r").isEmpty() ? line + 1 : Long.parseLong(attribute(xml, "r"));
          cells = new Cells();
          column = -1;
        }
        case "c" -> beginCell(xml);
        case "f" -> value = value == null ? UNSAVED : value;
        case "v" -> {
          String saved = xml.getElementText();
          value = saved.isEmpty() && !type.equals("str") ? value : saved;
        }
        case "is" -> value = Workbook.textIn(xml);
        case "mergeCell" -> fillDown(attribute(xml, "ref").split(":", -1));
        default -> {}
      }
    }

    private void beginCell(XMLStreamReader xml) {
      String reference = attribute(xml, "r");
      String style = attribute(xml, "s");
      int index = style.isEmpty() ? 0 : Integer.parseInt(style);
      column = reference.isEmpty() ? column + 1 : columnOf(reference);
      type = attribute(xml, "t");
      format = index < book.formats.size() ? book.formats.get(index) : CellFormat.NUMBER;
      value = null;
    }

    @Override
    public void end(String element) throws Unreadable {
      if (element.equals("c") && value != null) {
        boolean isNumber = (type.isEmpty() || type.equals("n")) && !value.equals(UNSAVED);
        boolean isTyped = isNumber && (format == CellFormat.NUMBER || format == CellFormat.ELAPSED);
        String text = isNumber ? format.spell(value, book.countsFrom1904) : text(value);
        cells.set(column, text, isTyped);
      } else if (element.equals("row") && !cells.isEmpty()) {
        read.add(cells.row(line));
        spend(read.get(read.size() - 1).size());
      }
    }

    private String text(String saved) {
      return switch (saved.equals(UNSAVED) ? "" : type) {
        case "s" -> book.texts.get(Integer.parseInt(saved));
        case "b" -> saved.equals("0") ? "FALSE" : "TRUE";
        case "d" -> format == CellFormat.DATE ? saved.replaceFirst("T.*", "") : saved;
        default -> saved;
      };
    }

    /** A date or a name that spans several rows belongs to each. A number counts only once. */
    private void fillDown(String[] corners) throws Unreadable {
      int at = columnOf(corners[0]);
      long top = Long.parseLong(corners[0].replaceAll("\\D", ""));
      long bottom = Long.parseLong(corners[corners.length - 1].replaceAll("\\D", ""));
      SheetRow sought = new SheetRow(top, new String[0], SheetRow.ALL_TEXT);
      int index = Collections.binarySearch(read, sought, Comparator.comparingLong(SheetRow::line));
      String text = index < 0 ? "" : read.get(index).cell(at);
      if (text.isEmpty() || CellWords.isAmount(text)) {
        return;
      }
      while (++index < read.size() && read.get(index).line() <= bottom) {
        SheetRow row = read.get(index);
        String[] filled = new String[Math.max(row.size(), at + 1)];
        Arrays.setAll(filled, i -> i == at ? text : row.cell(i));
        read.set(index, new SheetRow(row.line(), filled, row.typed()));
        spend(filled.length);
      }
    }

    /** The empty cells before a far one take memory too, though they take no room in the file. */
    private void spend(int count) throws Unreadable {
      book.cellsRead += count;
      if (book.cellsRead > MOST_CELLS) {
        String most = Wording.number(MOST_CELLS);
        throw new Unreadable("its cells are past the limit of " + most + "; save the sheet as CSV");
      }
    }
  }
}
