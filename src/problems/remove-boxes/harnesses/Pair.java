/** LeetCode supplies the one of JavaFX. */
class Pair<K, V> {
  private final K key;
  private final V value;

  public Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  public K getKey() { return key; }

  public V getValue() { return value; }

  public int hashCode() { return 31 * java.util.Objects.hashCode(key) + java.util.Objects.hashCode(value); }

  public String toString() { return key + "=" + value; }

  public boolean equals(Object other) {
    if (!(other instanceof Pair)) return false;
    Pair<?, ?> pair = (Pair<?, ?>) other;
    return java.util.Objects.equals(key, pair.key) && java.util.Objects.equals(value, pair.value);
  }
}
