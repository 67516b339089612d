/** Follows the solution. It calls by reflection, since the method may be private, static, or in an inner class. */
class Harness_ {
  /** The name of the class that has the method is put in its place. */
  static final String OWNER = "Solution";

  static Object create(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
    java.lang.reflect.Constructor<?> maker =
        isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    maker.setAccessible(true);
    return isInner ? maker.newInstance(create(type.getEnclosingClass())) : maker.newInstance();
  }

  public static void main(String[] arguments) throws Throwable {
    java.io.PrintStream answers = System.out;
    System.setOut(System.err);
    Class<?> type = Class.forName(OWNER);
    java.lang.reflect.Method method = type.getDeclaredMethod("removeBoxes", int[].class);
    method.setAccessible(true);
    java.io.BufferedReader lines = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    for (String line; (line = lines.readLine()) != null; ) {
      String[] words = line.substring(1, line.length() - 1).split(",");
      int[] boxes = new int[words.length];
      for (int index = 0; index < words.length; index++) boxes[index] = Integer.parseInt(words[index]);
      try {
        answers.println(method.invoke(create(type), (Object) boxes));
      } catch (java.lang.reflect.InvocationTargetException error) {
        throw error.getCause();
      }
    }
  }
}
