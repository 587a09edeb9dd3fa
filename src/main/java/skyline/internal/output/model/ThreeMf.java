package skyline.internal.output.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.Welded;
import skyline.internal.mesh.Solids;
import skyline.internal.scene.Scene;
import skyline.internal.scene.Xml;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Plinth;

/**
 * 3MF: one mesh whose ranges of triangles print in different filaments. PrusaSlicer reads the
 * ranges from its own config file, Bambu Studio and OrcaSlicer read each triangle's paint_color,
 * and the colours themselves are a standard colour group.
 *
 * <p>An object for each filament would need no paint_color, which is outside the standard, but
 * PrusaSlicer would scatter them over the bed. Nor are the colours in a slicer's project settings,
 * which would replace the user's printer profile.
 */
public final class ThreeMf {
  private static final String XML = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  private static final String CONTENT_TYPES =
      """
      <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
      <Default Extension="config" ContentType="application/xml"/>
      <Default Extension="png" ContentType="image/png"/>
      </Types>
      """;
  private static final String RELATIONSHIPS =
      """
      <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
      <Relationship Id="model" Target="/3D/3dmodel.model" \
      Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
      <Relationship Id="thumbnail" Target="/Metadata/thumbnail.png" \
      Type="http://schemas.openxmlformats.org/package/2006/relationships/metadata/thumbnail"/>
      </Relationships>
      """;

  /** The paint_color of filaments 1 to 5. */
  private static final List<String> PAINT = List.of("4", "8", "0C", "1C", "2C");

  /** Fixed, so that the same city gives the same bytes. */
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private static final double BED_CENTRE_MM = 90;

  /** Closed shells in one filament, which PrusaSlicer shows as a part of the object. */
  private record Volume(String name, int filament, Welded mesh) {}

  private ThreeMf() {}

  /** Returns sentences that say how to print it. */
  public static List<String> write(
      Scene scene, int filamentCount, byte[] thumbnailPng, OutputStream out) throws IOException {
    City city = scene.city();
    Filaments filaments = new Filaments(scene, filamentCount);
    List<Volume> volumes = volumes(scene, filaments);
    ZipOutputStream zip = new ZipOutputStream(out);
    Writer text = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
    begin("[Content_Types].xml", zip);
    text.append(XML).append(CONTENT_TYPES).flush();
    begin("_rels/.rels", zip);
    text.append(XML).append(RELATIONSHIPS).flush();
    begin("3D/3dmodel.model", zip);
    writeModel(city, filaments, volumes, text);
    begin("Metadata/Slic3r_PE_model.config", zip);
    writeRanges(city, volumes, text);
    begin("Metadata/thumbnail.png", zip);
    zip.write(thumbnailPng);
    zip.finish();
    return List.of(filaments.instructions());
  }

  private static List<Volume> volumes(Scene scene, Filaments filaments) {
    City city = scene.city();
    ObjectNames names = new ObjectNames();
    List<Volume> volumes = new ArrayList<>();
    add(names.claim("plinth"), Filaments.PLINTH, Solids.plinth(city), volumes);
    Map<Integer, List<Inscription>> lettering = new TreeMap<>();
    for (Inscription inscription : city.inscriptions()) {
      int filament = filaments.of(inscription);
      // An inlay in the plinth's own colour would erase the engraving.
      if (inscription.reliefMm() > 0 || filament != Filaments.PLINTH) {
        lettering.computeIfAbsent(filament, first -> new ArrayList<>()).add(inscription);
      }
    }
    lettering.forEach(
        (filament, alike) ->
            add(names.claim("lettering"), filament, Solids.lettering(city, alike), volumes));
    for (NamedMaterial material : scene.materials()) {
      Mesh columns = Solids.columns(city, material);
      add(names.claim(material.name()), filaments.of(material), columns, volumes);
    }
    return volumes;
  }

  private static void add(String name, int filament, Mesh mesh, List<Volume> volumes) {
    if (mesh.triangleCount() > 0) {
      volumes.add(new Volume(name, filament, Welded.of(mesh.positions())));
    }
  }

  private static void writeModel(City city, Filaments filaments, List<Volume> volumes, Writer text)
      throws IOException {
    String title = Xml.escaped(city.title());
    text.write(XML);
    text.write("<model unit=\"millimeter\"");
    // Bambu Studio knows the materials extension only by this prefix.
    text.write(" xmlns:m=\"http://schemas.microsoft.com/3dmanufacturing/material/2015/02\"");
    text.write(" xmlns=\"http://schemas.microsoft.com/3dmanufacturing/core/2015/02\">\n");
    text.write("<metadata name=\"Title\">" + title + "</metadata>\n");
    text.write("<metadata name=\"Application\">Skyline</metadata>\n");
    text.write("<resources>\n<m:colorgroup id=\"2\">\n");
    for (int filament = 1; filament <= filaments.count(); filament++) {
      String color = filaments.color(filament).hex().toUpperCase(Locale.ROOT);
      text.write("<m:color color=\"" + color + "FF\"/>\n");
    }
    text.write("</m:colorgroup>\n");
    text.write("<object id=\"1\" type=\"model\" name=\"" + title + "\" pid=\"2\" pindex=\"0\">\n");
    writeMesh(city.plinth(), volumes, text);
    text.write("</object>\n</resources>\n<build>\n<item objectid=\"1\"/>\n");
    text.append("</build>\n</model>\n").flush();
  }

  private static void writeMesh(Plinth plinth, List<Volume> volumes, Writer text)
      throws IOException {
    // The vertices move onto the bed: PrusaSlicer applies an item's transform to one part only.
    double centreX = Math.max(BED_CENTRE_MM, plinth.footLengthMm() / 2);
    double centreY = Math.max(BED_CENTRE_MM, plinth.footDepthMm() / 2);
    text.write("<mesh>\n<vertices>\n");
    for (Volume volume : volumes) {
      float[] v = volume.mesh().vertices();
      for (int i = 0; i < v.length; i += 3) {
        float x = (float) (centreX + v[i]);
        float y = (float) (centreY + v[i + 1]);
        text.write("<vertex x=\"" + x + "\" y=\"" + y + "\" z=\"" + v[i + 2] + "\"/>\n");
      }
    }
    text.write("</vertices>\n<triangles>\n");
    int first = 0;
    for (Volume volume : volumes) {
      int index = volume.filament() - 1;
      String paint = PAINT.get(index);
      String colors = "\" pid=\"2\" p1=\"" + index + "\" paint_color=\"" + paint + "\"/>\n";
      int[] corners = volume.mesh().indices();
      for (int i = 0; i < corners.length; i += 3) {
        int a = first + corners[i];
        int b = first + corners[i + 1];
        int c = first + corners[i + 2];
        text.write("<triangle v1=\"" + a + "\" v2=\"" + b + "\" v3=\"" + c + colors);
      }
      first += volume.mesh().vertexCount();
    }
    text.write("</triangles>\n</mesh>\n");
  }

  private static void writeRanges(City city, List<Volume> volumes, Writer text) throws IOException {
    text.write(XML + "<config>\n<object id=\"1\" instances_count=\"1\">\n");
    text.write(setting("object", "name", city.title()));
    int first = 0;
    for (Volume volume : volumes) {
      int end = first + volume.mesh().indices().length / 3;
      text.write("<volume firstid=\"" + first + "\" lastid=\"" + (end - 1) + "\">\n");
      text.write(setting("volume", "name", volume.name()));
      text.write(setting("volume", "extruder", Integer.toString(volume.filament())));
      text.write("</volume>\n");
      first = end;
    }
    text.append("</object>\n</config>\n").flush();
  }

  private static String setting(String type, String key, String value) {
    String names = "type=\"" + type + "\" key=\"" + key + "\"";
    return "<metadata " + names + " value=\"" + Xml.escaped(value) + "\"/>\n";
  }

  private static void begin(String name, ZipOutputStream zip) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(ENTRY_TIME);
    zip.putNextEntry(entry);
  }
}
