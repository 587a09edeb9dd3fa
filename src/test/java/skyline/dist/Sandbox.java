package skyline.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A copy of the project's scripts, whose PATH holds only plain tools and what a test fakes. */
final class Sandbox {
  private static final String TOOLS =
      "awk base64 bash cat chmod cksum cp curl cut dirname env find git grep ls mkdir mktemp mv readlink"
          + " rm setsid sh sha256sum sleep sort tail touch tr uname";

  record Result(int code, String out, String err) {}

  final Path home;
  final Path project;
  final Map<String, String> env = new HashMap<>();

  Sandbox(Path folder) throws IOException {
    home = folder.toRealPath();
    project = home.resolve("a checkout");
    for (String part : List.of("skyline", "pom.xml", "scripts", "action", "src/dist")) {
      try (Stream<Path> files = Files.walk(Path.of(part))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Files.createDirectories(project.resolve(file).getParent());
          Files.copy(file, project.resolve(file), COPY_ATTRIBUTES);
        }
      }
    }
    for (String sources : List.of("src/main", "shaders", "models")) {
      Files.createDirectories(project.resolve(sources));
    }
    Files.createDirectory(home.resolve("bin"));
    for (String tool : TOOLS.split(" ", -1)) {
      script(tool(tool), "exec '" + real(tool) + "' \"$@\"");
    }
    env.put("PATH", home.resolve("bin").toString());
    env.put("HOME", home.toString());
  }

  static Path real(String tool) {
    return Arrays.stream(System.getenv("PATH").split(":", -1))
        .map(folder -> Path.of(folder, tool))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AssertionError(tool + " is not on the PATH"));
  }

  Path tool(String name) {
    return home.resolve("bin").resolve(name);
  }

  /** A tool that notes each call's arguments, then runs these lines. */
  void fake(String name, String lines) throws IOException {
    script(tool(name), "echo \"$*\" >>\"$HOME/" + name + ".calls\"\n" + lines);
  }

  List<String> calls(String name) throws IOException {
    Path log = home.resolve(name + ".calls");
    return Files.exists(log) ? Files.readAllLines(log) : List.of();
  }

  static void script(Path file, String lines) throws IOException {
    Files.deleteIfExists(file);
    Files.writeString(file, "#!/bin/bash\n" + lines + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  /** Runs bash in the home folder, with no terminal, and with the checkout in $PROJECT. */
  Result run(String command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("setsid", "-w", "env", "--default-signal=INT", "bash", "-c", command)
            .directory(home.toFile())
            .redirectError(home.resolve("stderr").toFile());
    builder.environment().clear();
    builder.environment().putAll(env);
    builder.environment().put("PROJECT", project.toString());
    Process process = builder.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    int code = process.onExit().join().exitValue();
    return new Result(code, out, Files.readString(home.resolve("stderr")));
  }

  /** Fakes a machine that has Java 17, Maven and Mesa. */
  void fakeCompleteMachine() throws IOException {
    fakeJava("17.0.2+8");
    fake("mvn", "cat >/dev/null; echo noise; touch target/skyline.jar");
    fake("ldconfig", "echo libEGL_mesa.so.0 libOpenGL.so.0 libGL.so.1");
    fake("apt-get", "cat >/dev/null; echo noise");
    fake("id", "echo 1000");
  }

  /** As the program, it prints its arguments, one per line, and then its input. */
  void fakeJava(String version) throws IOException {
    String lines =
        """
        case $* in
          -fullversion) echo 'openjdk full version "%s"' >&2 ;;
          *ArchiveClassesAtExit*) cat >/dev/null; echo classes >"${!#}/classes.jsa" ;;
          *ClassDataWarmup*) cat >/dev/null; echo noise ;;
          *-Xshare:dump*) last=${!#}; echo classes >"${last#*=}" ;;
          *) while [ "$1" != -jar ]; do shift; done; shift 2; printf '%%s\\n' "$@"; cat ;;
        esac"""
            .formatted(version);
    fake("java", lines);
    fake("javac", lines);
  }
}
