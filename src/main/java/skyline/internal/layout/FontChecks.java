package skyline.internal.layout;

import static skyline.internal.job.option.ModelOptions.BACK;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.Series.Member;
import skyline.internal.lettering.Typeface;

/** Checks that the fonts have every character of a series. */
record FontChecks(Series series) {
  /** Refuses a print, or a language's own words, that no font can letter. Else it warns. */
  void check(Purpose purpose) {
    CityBuilder builder = series.builder();
    Calendar whole = series.whole();
    Typeface typeface = builder.typeface();
    String own = builder.phrases().text("best-day") + builder.phrases().date(whole.range().first());
    MissingFonts.refuse(typeface.lacking(own), "the words of this `locale`");
    List<Integer> lacking = lackingInNames(purpose);
    if (purpose == Purpose.PRINT) {
      MissingFonts.refuse(lacking, "a name on the print");
    } else if (!lacking.isEmpty()) {
      series.warnings().once("names", MissingFonts.advice(lacking, "a name, which shows boxes"));
    }
    List<Integer> inUnit = typeface.lacking(whole.unit().words());
    if (!inUnit.isEmpty() && (!builder.job().has(BACK) || purpose == Purpose.PICTURE)) {
      String where = "the `unit`, which the back leaves out and pictures show as boxes";
      series.warnings().once("unit", MissingFonts.advice(inUnit, where));
    }
  }

  /** Of all the text from the data that is lettered. */
  List<Integer> lackingInNames(Purpose purpose) {
    List<Member> members = series.members();
    List<String> names = new ArrayList<>();
    for (Member member : members) {
      member.compared().forEach(part -> names.add(part.name()));
      Texts texts = member.texts();
      names.add(String.join(" ", texts.label(), texts.caption(), texts.back()));
    }
    if (purpose == Purpose.PICTURE) {
      series.whole().details().marks().forEach(mark -> names.add(mark.text()));
      if (members.size() == 1 && members.get(0).compared().isEmpty()) {
        Coloring.stacked(series.whole()).forEach(part -> names.add(part.name()));
      }
    }
    String text = Wording.oneLine(String.join(" ", names), Integer.MAX_VALUE);
    return series.builder().typeface().lacking(text);
  }
}
