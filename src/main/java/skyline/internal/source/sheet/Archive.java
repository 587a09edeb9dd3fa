package skyline.internal.source.sheet;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.zip.CRC32;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.commons.io.input.XmlStreamReader;
import skyline.internal.job.Policy;
import skyline.internal.source.text.Unreadable;

/** A workbook's zip of XML files, of which only so much may be unpacked. */
final class Archive {
  static final int MOST_MEGABYTES = 200;

  private final ZipFile zip;
  private final Policy policy;
  private long unpacked;

  /** Hears each element of a file, by its name without any prefix. */
  interface Handler {
    void start(String name, XMLStreamReader xml) throws XMLStreamException, Unreadable;

    default void end(String name) throws Unreadable {}
  }

  Archive(byte[] bytes, Policy policy) throws Unreadable {
    this.policy = policy;
    try {
      zip = ZipFile.builder().setByteArray(bytes).get();
    } catch (IOException | RuntimeException e) {
      throw damaged();
    }
  }

  /** False if there is no such file. */
  boolean read(String path, Handler handler) throws Unreadable {
    ZipArchiveEntry entry = zip.getEntry(path);
    if (entry == null) {
      return false;
    }
    unpacked += Math.min(entry.getSize(), Integer.MAX_VALUE);
    policy.limit(Policy.Cost.UNPACKED_BYTES, unpacked);
    if (unpacked > (long) MOST_MEGABYTES << 20) {
      throw new Unreadable(
          "unpacked, it is past the limit of " + MOST_MEGABYTES + " MB; save the sheet as CSV");
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    // Each open element takes memory, and a workbook needs about ten.
    factory.setProperty("jdk.xml.maxElementDepth", 100);
    // A file that is longer than it claims is cut short, and so refused as damaged.
    try (InputStream in = bounded(entry);
        Reader text = XmlStreamReader.builder().setInputStream(in).get()) {
      for (XMLStreamReader xml = factory.createXMLStreamReader(text); xml.hasNext(); ) {
        int event = xml.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
          handler.start(xml.getLocalName(), xml);
        } else if (event == XMLStreamConstants.END_ELEMENT) {
          handler.end(xml.getLocalName());
        }
      }
    } catch (Unreadable e) {
      throw e;
    } catch (IOException | XMLStreamException | RuntimeException e) {
      // Numbers and indices are taken as the file gives them, so garbage comes out unchecked.
      throw damaged();
    }
    return true;
  }

  private InputStream bounded(ZipArchiveEntry entry) throws IOException {
    InputStream in =
        BoundedInputStream.builder()
            .setInputStream(zip.getInputStream(entry))
            .setMaxCount(Math.max(0, entry.getSize()))
            .get();
    // A changed digit can leave the XML whole, so only the checksum would tell.
    return ChecksumInputStream.builder()
        .setChecksum(new CRC32())
        .setInputStream(in)
        .setExpectedChecksumValue(entry.getCrc())
        .setCountThreshold(-1)
        .get();
  }

  /** Empty where the element has none. */
  static String attribute(XMLStreamReader xml, String name) {
    return requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  static Unreadable damaged() {
    return new Unreadable("it is a damaged or incomplete workbook; save or download it again");
  }
}
