package skyline.internal.source.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes made-up workbooks. A cell is a String, a Number, a LocalDate or a {@link Raw}. */
public final class Workbooks {
  /** Style 1 is a date, 2 a date and time, 3 an elapsed time, 4 a time of day and 5 a share. */
  public record Raw(String attributes, String content) {}

  private static final String STYLES =
      "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-407]dd\\.mm\\.yyyy\\ hh:mm'/></numFmts>"
          + "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/>"
          + "<xf numFmtId='164'/><xf numFmtId='46'/><xf numFmtId='20'/><xf numFmtId='9'/></cellXfs></styleSheet>";

  public boolean from1904;
  public String merged = "";
  private final Map<String, List<? extends List<?>>> sheets = new LinkedHashMap<>();
  private final List<String> texts = new ArrayList<>();

  /** A name that begins with a dot is hidden. */
  public Workbooks sheet(String name, List<? extends List<?>> rows) {
    sheets.put(name, rows);
    return this;
  }

  public Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    StringBuilder book =
        new StringBuilder("<workbook xmlns:r='r'><workbookPr date1904='" + from1904 + "'/>");
    StringBuilder links =
        new StringBuilder(
            link("s", "styles", "styles.xml") + link("t", "sharedStrings", "/xl/texts.xml"));
    sheets.forEach(
        (name, rows) -> {
          String id = "sheet" + files.size();
          book.append(
              "<sheet name='"
                  + name
                  + "' r:id='"
                  + id
                  + (name.startsWith(".") ? "' state='hidden'/>" : "'/>"));
          links.append(link(id, "worksheet", id + ".xml"));
          files.put("xl/" + id + ".xml", worksheet(rows));
        });
    files.put("_rels/.rels", "<all>" + link("b", "officeDocument", "xl/workbook.xml") + "</all>");
    files.put("xl/workbook.xml", book + "</workbook>");
    files.put("xl/_rels/workbook.xml.rels", "<all>" + links + "</all>");
    files.put("xl/styles.xml", STYLES);
    files.put(
        "xl/texts.xml",
        texts.stream()
            .map(text -> "<si><t>" + text + "</t></si>")
            .collect(joining("", "<sst>", "</sst>")));
    return files;
  }

  public byte[] bytes() {
    return zip(files());
  }

  public static byte[] zip(Map<String, String> files) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(file.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static String link(String id, String type, String target) {
    return "<Relationship Id='" + id + "' Type='/" + type + "' Target='" + target + "'/>";
  }

  private String worksheet(List<? extends List<?>> rows) {
    StringBuilder xml = new StringBuilder("<worksheet><sheetData>");
    for (List<?> row : rows) {
      xml.append("<row>");
      row.stream()
          .map(this::raw)
          .forEach(cell -> xml.append("<c " + cell.attributes() + ">" + cell.content() + "</c>"));
      xml.append("</row>");
    }
    return xml
        + "</sheetData>"
        + (merged.isEmpty() ? "" : "<mergeCell ref='" + merged + "'/>")
        + "</worksheet>";
  }

  private Raw raw(Object cell) {
    if (cell instanceof LocalDate day) {
      LocalDate zero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
      return new Raw("s='1'", "<v>" + (day.toEpochDay() - zero.toEpochDay()) + "</v>");
    }
    if (cell instanceof String text) {
      texts.add(text.replace("&", "&amp;").replace("<", "&lt;"));
      return new Raw("t='s'", "<v>" + (texts.size() - 1) + "</v>");
    }
    return cell instanceof Raw raw ? raw : new Raw("", "<v>" + cell + "</v>");
  }
}
