import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;

/**
 * Usage: java Server_ CLASS
 * Answers the requests of meter.c. Each run loads the folder "classes" anew, so its static fields start afresh.
 * A run that is past its time, or calls System.exit, ends the server.
 */
public class Server_ {
  /** The first run also loads the library's classes. */
  static final int FIRST_EXTRA_MS = 500;
  static final InputStream requests = System.in;
  static final OutputStream reports = new FileOutputStream(FileDescriptor.out);
  static final ThreadGroup group = new ThreadGroup("main");

  public static void main(String[] args) throws Exception {
    for (int extraMs = FIRST_EXTRA_MS; ; extraMs = 0) {
      String[] request = readUntil('\n').split(" ");
      String[] words = new String[Integer.parseInt(request[5])];
      for (int index = 0; index < words.length; index++) words[index] = readUntil(0).replaceAll("^\"|\"$", "");
      long started = nowMs();
      run(args[0], words, request[0], started + Long.parseLong(request[1]) + extraMs);
      long ms = nowMs() - started;
      reports.write((ms + " " + ms + " " + Runtime.getRuntime().totalMemory() / 1024 + " 0 0 0 0\n").getBytes());
    }
  }

  static void run(String mainClass, String[] words, String name, long deadline) throws Exception {
    URL[] classes = {new File("classes").toURI().toURL()};
    try (InputStream in = new FileInputStream(name + ".in");
        OutputStream out = new FileOutputStream(name + ".out");
        OutputStream err = new FileOutputStream(name + ".err");
        URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent())) {
      String encoding = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
      System.setIn(new BufferedInputStream(in));
      // As in a fresh run, what is left in this buffer is lost.
      System.setOut(new PrintStream(new BufferedOutputStream(out), true, encoding));
      System.setErr(new PrintStream(err));
      Method main = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
      main.setAccessible(true);
      Thread thread = new Thread(group, () -> call(main, words), "main");
      thread.setContextClassLoader(loader);
      thread.start();
      for (Thread[] alive = new Thread[1]; group.enumerate(alive) > 0; ) {
        if (nowMs() > deadline) Runtime.getRuntime().halt(1);
        alive[0].join(10);
      }
    }
  }

  /** A crash is left to a fresh run to show. */
  static void call(Method main, String[] words) {
    try {
      main.invoke(null, (Object) words);
    } catch (Throwable crash) {
      Runtime.getRuntime().halt(1);
    }
  }

  static String readUntil(int end) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int next; (next = requests.read()) != end; bytes.write(next)) if (next < 0) Runtime.getRuntime().halt(0);
    return bytes.toString("UTF-8");
  }

  static long nowMs() {
    return System.nanoTime() / 1000000;
  }
}
