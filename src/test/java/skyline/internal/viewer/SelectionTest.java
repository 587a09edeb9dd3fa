package skyline.internal.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import skyline.internal.layout.Cities;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Pose;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;

class SelectionTest {
  private final Cities cities = new Cities();

  private static Column under(City city, Pose pose, Column day) {
    Camera camera = Framing.of(city, List.of(pose), 2).camera(pose);
    Vector3f roof = camera.project(day.xMm(), day.yMm(), city.plinth().heightMm() + day.heightMm());
    return Selection.dayAt(city, camera, roof.x, roof.y);
  }

  @Test
  void fromAboveEveryDayIsFoundAtItsRoof() {
    City city = cities.picture();
    assertThat(city.columns())
        .allMatch(day -> day.equals(under(city, new Pose(30, 90, 1, 0, 0, true), day)));
  }

  @Test
  void aTowerHidesTheDayBehindIt() {
    LocalDate saturday = LocalDate.of(2024, 7, 6);
    cities.counts = day -> day.equals(saturday) ? 9 : 0;
    City city = cities.picture();
    Column thursday = city.columns().get(saturday.getDayOfYear() - 3);
    assertThat(under(city, Pose.HOME.turnedTo(0, 25), thursday).date()).isEqualTo(saturday);
  }

  @Test
  void theSkyIsNoDay() {
    City city = cities.picture();
    assertThat(Selection.dayAt(city, new Orbit(city, Pose.HOME, 2).camera(), -0.9, 0.9)).isNull();
  }
}
