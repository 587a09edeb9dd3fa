package skyline.internal.source.date;

import java.util.List;

/**
 * Months and weekdays, whole or cut short, in German, French, Spanish, Italian, Portuguese and
 * Dutch. They are listed here because locale data is slow to load.
 */
final class ForeignNames {
  /** Each name follows a space. */
  private static final List<String> MONTHS =
      List.of(
          " januar jänner janvier enero gennaio janeiro januari",
          " februar février febrero febbraio fevereiro februari",
          " märz mrz mars marzo março maart mrt",
          " april avril abril aprile",
          " mai mayo maggio maio mei",
          " juni juin junio giugno junho",
          " juli juillet julio luglio julho",
          " august août agosto augustus",
          " september septembre septiembre settembre setembro",
          " oktober octobre octubre ottobre outubro",
          " november novembre noviembre novembro",
          " dezember décembre diciembre dicembre dezembro december");

  private static final String WEEKDAYS =
      " montag dienstag mittwoch donnerstag freitag samstag sonntag"
          + " lundi mardi mercredi jeudi vendredi samedi dimanche"
          + " lunes martes miércoles jueves viernes sábado domingo"
          + " lunedì martedì mercoledì giovedì venerdì sabato domenica"
          + " segunda terça quarta quinta sexta"
          + " maandag dinsdag woensdag donderdag vrijdag zaterdag zondag";

  private ForeignNames() {}

  /** 1 to 12, or 0 if the word, in lower case, names no month or could name two. */
  static int month(String word) {
    int found = 0;
    for (int i = 0; word.length() >= 3 && i < MONTHS.size(); i++) {
      if (MONTHS.get(i).contains(" " + word)) {
        if (found != 0) {
          return 0;
        }
        found = i + 1;
      }
    }
    return found;
  }

  static boolean isWeekday(String word) {
    return word.length() >= 2 && WEEKDAYS.contains(" " + word);
  }
}
