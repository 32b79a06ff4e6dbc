<resources>
    <string name="title">Shopping list</string>
    <string name="hint">What to buy</string>
</resources>
