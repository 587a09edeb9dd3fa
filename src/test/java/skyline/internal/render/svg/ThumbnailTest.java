package skyline.internal.render.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import skyline.internal.layout.Cities;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Pose;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.theme.Themes;

class ThumbnailTest {
  private final Cities cities = new Cities();
  private final Appearance night = Themes.load("night").appearance();

  private BufferedImage picture(City city) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(Thumbnail.png(cities.scene(city, night))));
  }

  @Test
  void showsAGreenColumnWhereTheCameraSeesItOnAClearBackground() throws IOException {
    cities.counts = day -> day.equals(LocalDate.of(2024, 3, 3)) ? 9 : 0;
    City city = cities.print();
    BufferedImage picture = picture(city);
    assertThat(new int[] {picture.getWidth(), picture.getHeight()}).containsOnly(400);
    Column column =
        city.columns().stream().filter(day -> !day.count().isZero()).findAny().orElseThrow();
    Vector3f seen =
        new Picture(cities.scene(city, night), Pose.HOME, 400, 400, Overlay.NONE)
            .camera()
            .project(column.xMm(), column.yMm(), city.heightMm() - 2);
    int x = (int) (200 + 200 * seen.x);
    int y = (int) (200 - 200 * seen.y);
    Color wall = new Color(picture.getRGB(x, y), true);
    assertThat(wall.getAlpha()).isEqualTo(255);
    assertThat(wall.getGreen()).isGreaterThan(wall.getRed() + 30).isGreaterThan(wall.getBlue());
    assertThat(picture.getRGB(x + 12, y)).isZero();
    assertThat(picture.getRGB(0, 0, 400, 20, null, 0, 400)).containsOnly(0);
  }

  @Test
  void showsTheName() throws IOException {
    cities.counts = day -> 0;
    long named = brightPixels(picture(cities.print()));
    cities.label = "";
    assertThat(named).isGreaterThan(brightPixels(picture(cities.print())) + 100);
  }

  private static long brightPixels(BufferedImage picture) {
    return Arrays.stream(picture.getRGB(0, 0, 400, 400, null, 0, 400))
        .filter(pixel -> (pixel & 255) > 180)
        .count();
  }
}
