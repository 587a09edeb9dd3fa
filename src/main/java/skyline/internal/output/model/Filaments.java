package skyline.internal.output.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Segment;

/**
 * Which filament prints what, numbered from 1. The plinth has the first, which no column shares.
 * The lettering shares the second with the most telling columns.
 */
public final class Filaments {
  static final int PLINTH = 1;

  private static final int FIRST_OF_COLUMNS = 2;
  private static final int LONGEST_NAME = 40;

  /** What a filament prints, in the summary's words. */
  private record Filament(Rgb color, String prints) {}

  private final Scene scene;
  private final boolean twoOnly;
  private final List<Filament> filaments = new ArrayList<>();
  private final Map<NamedMaterial, Integer> numbers = new HashMap<>();

  /** Takes a scene for printing, and how many filaments the printer holds, from 2. */
  public Filaments(Scene scene, int count) {
    this.scene = scene;
    twoOnly = count == FIRST_OF_COLUMNS;
    filaments.add(new Filament(scene.appearance().materials().plinth().color(), "the plinth"));
    if (twoOnly) {
      add(scene.materials(), scene.materials().get(0).color(), "the columns");
    } else if (scene.legend().entries().isEmpty()) {
      addLevels(scene.materials(), count - 1);
    } else {
      addParts(materialsInUse(), count - 1);
    }
  }

  /**
   * The busiest levels share, since they have the fewest days, and being the tallest they would
   * cost the most changes. The data has no say, so that a series of prints matches.
   */
  private void addLevels(List<NamedMaterial> levels, int count) {
    int shared = levels.size() - count + 1;
    add(levels.subList(0, shared), levels.get(0).color(), "the busiest days");
    for (int i = shared; i < levels.size(); i++) {
      String days =
          List.of("the quietest days", "quiet days", "busy days").get(levels.size() - 1 - i);
      add(levels.subList(i, i + 1), levels.get(i).color(), days);
    }
  }

  /** The smallest parts share the last filament, in the colour of "other" if that is among them. */
  private void addParts(List<NamedMaterial> parts, int count) {
    int alone = parts.size() <= count ? parts.size() : count - 1;
    for (NamedMaterial part : parts.subList(0, alone)) {
      add(List.of(part), part.color(), Wording.oneLine(part.name(), LONGEST_NAME));
    }
    if (alone < parts.size()) {
      NamedMaterial last = parts.get(parts.size() - 1);
      Rgb color = (last.name().equals(Part.OTHER) ? last : parts.get(alone)).color();
      add(parts.subList(alone, parts.size()), color, "the other parts");
    }
  }

  /** A part that is never a day's largest needs no filament. The lettering always needs one. */
  private List<NamedMaterial> materialsInUse() {
    Set<NamedMaterial> used = new HashSet<>();
    for (Column column : scene.city().columns()) {
      column.segments().forEach(segment -> used.add(segment.material()));
    }
    return used.isEmpty()
        ? scene.materials().subList(0, 1)
        : scene.materials().stream().filter(used::contains).toList();
  }

  private void add(List<NamedMaterial> materials, Rgb color, String prints) {
    boolean letters = filaments.size() + 1 == FIRST_OF_COLUMNS && !twoOnly;
    filaments.add(new Filament(color, letters ? "the lettering and " + prints : prints));
    materials.forEach(material -> numbers.put(material, filaments.size()));
  }

  /** Takes the material of any of the scene's columns. */
  int of(NamedMaterial material) {
    return numbers.getOrDefault(material, filaments.size());
  }

  /** With two filaments, all below the columns is in the first, so that one change is enough. */
  int of(Inscription inscription) {
    boolean aboveThePlinth =
        inscription.face() == Inscription.Face.TOP && inscription.reliefMm() > 0;
    return twoOnly && !aboveThePlinth ? PLINTH : FIRST_OF_COLUMNS;
  }

  int count() {
    return filaments.size();
  }

  Rgb color(int number) {
    return filaments.get(number - 1).color();
  }

  /** The scene in the colours that will print. */
  public Scene printed() {
    Map<NamedMaterial, NamedMaterial> printed = new HashMap<>();
    List<NamedMaterial> table = new ArrayList<>();
    for (NamedMaterial entry : scene.materials()) {
      table.add(new NamedMaterial(entry.name(), entry.material().withColor(color(of(entry)))));
      printed.put(entry, table.get(table.size() - 1));
    }
    List<Column> columns = new ArrayList<>();
    for (Column column : scene.city().columns()) {
      List<Segment> segments = new ArrayList<>();
      for (Segment segment : column.segments()) {
        NamedMaterial material = printed.getOrDefault(segment.material(), segment.material());
        segments.add(new Segment(segment.bottomMm(), segment.topMm(), material));
      }
      columns.add(column.with(segments));
    }
    Appearance look = scene.appearance();
    Materials usual = look.materials();
    Rgb ink = color(twoOnly ? PLINTH : FIRST_OF_COLUMNS);
    Materials materials =
        new Materials(usual.plinth(), usual.lettering().withColor(ink), usual.columns());
    Appearance inked =
        new Appearance(look.name(), materials, look.detail(), look.lighting(), look.backdrop());
    return new Scene(scene.city().with(columns), table, inked, scene.legend(), scene.annotations());
  }

  /** As in "Load filament 1 with dark grey (#2d333b) for the plinth; 2 with ...". */
  String instructions() {
    List<String> clauses = new ArrayList<>();
    for (Filament filament : filaments) {
      String spool = ColorWords.of(filament.color()) + " (" + filament.color().hex() + ")";
      clauses.add((clauses.size() + 1) + " with " + spool + " for " + filament.prints());
    }
    return "Load filament " + String.join("; ", clauses) + ".";
  }
}
