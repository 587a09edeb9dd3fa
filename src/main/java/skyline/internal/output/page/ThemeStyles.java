package skyline.internal.output.page;

import java.util.List;
import skyline.internal.picture.graphic.Inks;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Rgb;

/** The CSS variables that the style sheets read. They hold only numbers and colours. */
final class ThemeStyles {
  private ThemeStyles() {}

  /** The first theme holds, with its still, until the script sets {@code data-theme}. */
  static String of(List<Scene> scenes) {
    Scene first = scenes.get(0);
    StringBuilder css = new StringBuilder();
    int digits = first.annotations().phrases().total(first.annotations().stats().total()).length();
    css.append(".headline { --digits: ").append(digits).append("; }\n");
    List<Legend.Item> entries = first.legend().entries();
    for (int i = 0; i < entries.size(); i++) {
      String id = Ids.ofEntry(i);
      css.append('.').append(id).append(" { --color: var(--").append(id).append("); --share: ");
      css.append(Math.round(1000 * entries.get(i).share())).append("; }\n");
    }
    css.append(":root { ").append(colors(first)).append("}\n");
    for (int i = 1; i < scenes.size(); i++) {
      css.append(":root[data-theme=\"").append(i).append("\"] { ");
      css.append(colors(scenes.get(i))).append("}\n");
    }
    // A reader whose setting chooses another theme should not see the first one flash by.
    for (Scene other : scenes) {
      if (!scheme(other).equals(scheme(first))) {
        css.append("@media (scripting: enabled) and (prefers-color-scheme: ");
        css.append(scheme(other)).append(") { :root:not([data-theme], [data-state=still]) { ");
        return css.append(colors(other)).append("} }\n").toString();
      }
    }
    return css.toString();
  }

  private static String scheme(Scene scene) {
    return scene.appearance().backdrop().isDark() ? "dark" : "light";
  }

  private static String colors(Scene scene) {
    Backdrop backdrop = scene.appearance().backdrop();
    Inks inks = new Inks(backdrop);
    List<Legend.Item> entries = scene.legend().entries();
    StringBuilder colors =
        new StringBuilder("color-scheme: " + scheme(scene) + "; ")
            .append(variable("page", backdrop.page()))
            .append(variable("panel", inks.shade(0.055).color()))
            .append(variable("raised", inks.shade(backdrop.isDark() ? 0.09 : 0).color()))
            .append(variable("line", inks.shade(0.18).color()))
            .append(variable("quiet", inks.quiet().color()))
            .append(variable("strong", inks.strong().color()))
            .append(variable("accent", inks.accent(scene).color()));
    for (int i = 0; i < entries.size(); i++) {
      colors.append(variable(Ids.ofEntry(i), entries.get(i).color()));
    }
    return colors.toString();
  }

  private static String variable(String name, Rgb color) {
    return "--" + name + ": " + color.hex() + "; ";
  }
}
