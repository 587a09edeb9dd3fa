package skyline.internal.output.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import skyline.Skyline;
import skyline.internal.calendar.DateRange;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.SolidCheck;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.theme.Theme;
import skyline.internal.theme.Themes;

class ModelFormatsTest {

  private static final List<Rgb> GREENS = ramp(0x003f00);
  private static final Theme GREEN =
      new Theme(
          Themes.load("night").appearance(),
          Themes.load("night").columns().withRamps(List.of(GREENS)));

  private final Cities cities = new Cities();
  private final ByteArrayOutputStream out =
      new ByteArrayOutputStream() {
        @Override
        public void close() {
          throw new AssertionError("the stream belongs to the caller");
        }
      };

  @Test
  void stlIsOneSolidUnderAMegabyteEvenWithTheLongestTexts() throws IOException {
    cities.label = "8@g&".repeat(25);
    cities.caption = "§%ß®".repeat(25);
    cities.back = "8@§&".repeat(25);
    cities.gapMm = 0.4;
    Stl.write(cities.print(), out);
    ByteBuffer stl = ByteBuffer.wrap(out.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    float[] positions = new float[9 * stl.getInt(80)];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = stl.getFloat(84 + i / 9 * 50 + 12 + i % 9 * 4);
    }
    assertThat(out.size()).isEqualTo(84 + 50 * stl.getInt(80)).isLessThan(1_000_000);
    assertThat(new SolidCheck(new Mesh(positions)).faults()).isEmpty();
  }

  @Test
  void threeMfGivesEveryTriangleItsPartAndKeepsTextAsText() throws Exception {
    cities.label = "<a&\"b>";
    ThreeMf.write(cities.scenes().scene(GREEN, Purpose.PRINT), 5, new byte[] {1, 2}, out);
    Map<String, byte[]> files = unzipped();
    Document model = xml(files.get("3D/3dmodel.model"));
    Document config = xml(files.get("Metadata/Slic3r_PE_model.config"));
    assertThat(values(model, "object", "name")).containsExactly("<a&\"b> 2024");
    assertThat(values(model, "m:color", "color"))
        .hasSize(5)
        .endsWith("#00FC00FF", "#00BD00FF", "#007E00FF", "#003F00FF");
    assertThat(values(config, "volume", "firstid"))
        .map(first -> values(model, "triangle", "p1").get(Integer.parseInt(first)))
        .containsExactly("0", "1", "1", "2", "3", "4");
    List<String> paint = values(model, "triangle", "paint_color");
    assertThat(values(config, "volume", "firstid"))
        .map(first -> paint.get(Integer.parseInt(first)))
        .containsExactly("4", "8", "8", "0C", "1C", "2C");
    assertThat(values(config, "volume", "lastid")).endsWith(Integer.toString(paint.size() - 1));
    assertThat(values(xml(files.get("_rels/.rels")), "Relationship", "Target"))
        .hasSize(2)
        .allMatch(target -> files.containsKey(target.substring(1)));
  }

  @Test
  void threeMfStandsOnTheBedWithNoTransform() throws Exception {
    ThreeMf.write(cities.scenes().scene(GREEN, Purpose.PRINT), 5, new byte[0], out);
    Document model = xml(unzipped().get("3D/3dmodel.model"));
    assertThat(values(model, "item", "transform")).containsExactly("");
    assertThat(values(model, "vertex", "x"))
        .map(Double::parseDouble)
        .contains(16.0, 164.0)
        .allMatch(x -> x >= 16 && x <= 164);
  }

  @Test
  void objNamesItsPartsAndKeepsANameOutOfItsGeometry() throws IOException {
    cities.name = "a\nv 0 99 0\n";
    ByteArrayOutputStream mtl = new ByteArrayOutputStream();
    WavefrontObj.write(cities.scenes().scene(GREEN, Purpose.MODEL), "city.mtl", out, mtl);
    Obj obj = ObjReader.read(written());
    assertThat(out.toString(StandardCharsets.UTF_8)).contains("\no plinth\n", "\no level-4\n");
    assertThat(obj.getMtlFileNames()).containsExactly("city.mtl");
    assertThat(obj.getGroup("plinth").getNumFaces()).isEqualTo(12);
    assertThat(
            IntStream.range(0, obj.getNumVertices())
                .mapToDouble(i -> obj.getVertex(i).getY())
                .max())
        .hasValue(37);
    assertThat(MtlReader.read(new ByteArrayInputStream(mtl.toByteArray())))
        .extracting(Mtl::getName)
        .containsExactlyInAnyOrder(
            "plinth",
            "lettering",
            "months",
            "idle-days",
            "level-1",
            "level-2",
            "level-3",
            "level-4");
  }

  @Test
  void glbIsInMetresWithYUpAndKeepsSeasonsByMonth() throws IOException {
    Theme seasons =
        new Theme(
            GREEN.appearance(),
            Themes.load("night").columns().withRamps(List.of(GREENS, ramp(0x3f0000))));
    Glb.write(cities.scenes().scene(seasons, Purpose.MODEL), out);
    GltfModel model = new GltfModelReader().readWithoutReferences(written());
    assertThat(model.getMeshModels())
        .extracting(MeshModel::getName)
        .contains("plinth", "level-4-january", "level-4-july");
    MeshModel plinth =
        model.getMeshModels().stream().filter(m -> m.getName().equals("plinth")).findAny().get();
    AccessorModel positions =
        plinth.getMeshPrimitiveModels().get(0).getAttributes().get("POSITION");
    assertThat(
            IntStream.range(0, 3).mapToDouble(i -> positions.getMax()[i].doubleValue()).toArray())
        .containsExactly(new double[] {0.074, 0.012, 0.0165}, within(1e-6));
  }

  @Test
  void withTwoFilamentsEngravedLetteringHasNoInlay() throws Exception {
    cities.relief = Skyline.Relief.ENGRAVED;
    List<String> notes = ThreeMf.write(cities.scene(Purpose.PRINT), 2, new byte[0], out);
    Document config = xml(unzipped().get("Metadata/Slic3r_PE_model.config"));
    assertThat(values(config, "metadata", "value"))
        .containsSequence("plinth", "1", "level-4", "2", "level-3", "2");
    assertThat(notes).singleElement().asString().startsWith("Load filament 1 with");
  }

  @Test
  void partsAreStackedInAnObjUnderSafeAndDistinctNames() throws IOException {
    cities.range = new DateRange(LocalDate.of(2024, 5, 1), LocalDate.of(2024, 5, 1));
    cities.heightMm = 15.0;
    List<String> names = List.of("🙂", "张 伟", "a\nv 0 99 0", "C#", "Plinth");
    names.forEach(name -> cities.parts.put(name, day -> names.indexOf(name) + 1));
    ByteArrayOutputStream mtl = new ByteArrayOutputStream();
    WavefrontObj.write(cities.scene(Purpose.MODEL), "city.mtl", out, mtl);
    Obj obj = ObjReader.read(new StringReader(out.toString(StandardCharsets.UTF_8)));
    List<String> safe = List.of("part", "张-伟", "a-v-0-99-0", "C-sharp", "Plinth-2");
    assertThat(safe)
        .map(name -> obj.getVertex(obj.getGroup(name).getFace(0).getVertexIndex(0)).getY())
        .containsExactly(13f, 15f, 18f, 22f, 27f);
    assertThat(MtlReader.read(new StringReader(mtl.toString(StandardCharsets.UTF_8))))
        .extracting(Mtl::getName)
        .containsAll(safe);
  }

  private InputStream written() {
    return new ByteArrayInputStream(out.toByteArray());
  }

  private Map<String, byte[]> unzipped() throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    ZipInputStream zip = new ZipInputStream(written());
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      files.put(entry.getName(), zip.readAllBytes());
    }
    return files;
  }

  private static Document xml(byte[] bytes) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(bytes));
  }

  private static List<String> values(Document document, String tag, String attribute) {
    NodeList nodes = document.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> ((Element) nodes.item(i)).getAttribute(attribute))
        .toList();
  }

  private static List<Rgb> ramp(int step) {
    return IntStream.rangeClosed(1, 4).mapToObj(level -> new Rgb(level * step)).toList();
  }
}
