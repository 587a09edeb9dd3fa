package skyline.internal.source.sheet;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.source.sheet.Archive.attribute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.FilenameUtils;
import skyline.internal.job.Policy;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Unreadable;

/** An .xlsx file: its sheets, and the texts and number formats that they share. */
public final class Workbook {
  static final int MOST_SHEETS = 500;

  final Archive archive;
  final List<String> texts = new ArrayList<>();

  /** By the index of a cell's style. */
  final List<CellFormat> formats = new ArrayList<>();

  boolean countsFrom1904;
  long cellsRead;

  private record Link(String type, String path) {}

  private Workbook(Archive archive) {
    this.archive = archive;
  }

  public static boolean isArchive(Document content) {
    byte[] start = {'P', 'K', 3, 4};
    return Arrays.equals(Arrays.copyOf(content.bytes(), start.length), start);
  }

  /** In the order of their tabs. Each is read when it is first asked for. */
  public static List<Sheet> sheetsOf(Document content, Policy policy) throws Unreadable {
    Workbook book = new Workbook(new Archive(content.bytes(), policy));
    String main = pathOf(book.linksOf(""), "/officeDocument");
    Map<String, Link> links = book.linksOf(main);
    List<Sheet> sheets = main.endsWith(".xml") ? book.listSheets(main, links) : List.of();
    if (sheets.isEmpty()) {
      throw new Unreadable(
          "it is an archive, but no .xlsx workbook; save the table as .xlsx or CSV");
    }
    if (sheets.size() > MOST_SHEETS) {
      throw new Unreadable("its sheets are past the limit of " + MOST_SHEETS);
    }
    book.archive.read(pathOf(links, "/sharedStrings"), book::shareText);
    book.archive.read(pathOf(links, "/styles"), book.new Styles());
    return sheets;
  }

  /** The files that one refers to, by their ids. */
  private Map<String, Link> linksOf(String path) throws Unreadable {
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    Map<String, Link> links = new HashMap<>();
    archive.read(
        folder + "_rels/" + path.substring(folder.length()) + ".rels",
        (name, xml) -> {
          String target = attribute(xml, "Target");
          String whole = target.startsWith("/") ? target.substring(1) : folder + target;
          String normal = requireNonNullElse(FilenameUtils.normalize(whole, true), "");
          links.put(attribute(xml, "Id"), new Link(attribute(xml, "Type"), normal));
        });
    return links;
  }

  private static String pathOf(Map<String, Link> links, String type) {
    return links.values().stream()
        .filter(link -> link.type().endsWith(type))
        .map(Link::path)
        .findAny()
        .orElse("");
  }

  private List<Sheet> listSheets(String main, Map<String, Link> links) throws Unreadable {
    List<Sheet> sheets = new ArrayList<>();
    archive.read(
        main,
        (name, xml) -> {
          if (name.equals("workbookPr")) {
            countsFrom1904 |= attribute(xml, "date1904").matches("1|true");
          } else if (name.equals("sheet")) {
            String path = links.getOrDefault(attribute(xml, "id"), new Link("", "")).path();
            boolean isHidden = attribute(xml, "state").matches("hidden|veryHidden");
            sheets.add(new Worksheet(this, attribute(xml, "name"), path, isHidden));
          }
        });
    return sheets;
  }

  /** The text of the element that has begun, without any phonetic guide. It reads to its end. */
  static String textIn(XMLStreamReader xml) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    String outer = xml.getLocalName();
    boolean inGuide = false;
    while (xml.next() != XMLStreamReader.END_ELEMENT || !xml.getLocalName().equals(outer)) {
      if (xml.hasName() && xml.getLocalName().equals("rPh")) {
        inGuide = xml.isStartElement();
      } else if (xml.isStartElement() && xml.getLocalName().equals("t") && !inGuide) {
        text.append(xml.getElementText());
      }
    }
    return text.indexOf("_x") < 0 ? text.toString() : unescaped(text);
  }

  /** What XML cannot hold is written as in "_x000D_". */
  private static String unescaped(CharSequence text) {
    return Pattern.compile("_x(\\p{XDigit}{4})_")
        .matcher(text)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  private void shareText(String name, XMLStreamReader xml) throws XMLStreamException {
    if (name.equals("si")) {
      texts.add(textIn(xml));
    }
  }

  private final class Styles implements Archive.Handler {
    private final Map<String, CellFormat> own = new HashMap<>();
    private String list = "";

    @Override
    public void start(String name, XMLStreamReader xml) {
      String id = attribute(xml, "numFmtId");
      if (name.equals("numFmt") && list.equals("numFmts")) {
        own.put(id, CellFormat.ofCode(attribute(xml, "formatCode")));
      } else if (name.equals("xf") && list.equals("cellXfs")) {
        formats.add(
            own.getOrDefault(id, CellFormat.builtIn(id.isEmpty() ? 0 : Integer.parseInt(id))));
      } else if (name.matches("numFmts|cellXfs|cellStyleXfs|dxfs")) {
        list = name;
      }
    }
  }
}
