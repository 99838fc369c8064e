package javafx.util;

import java.util.AbstractMap;

/** LeetCode supplies this class unasked. A submission's own Pair hides it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
