<!-- A drawing office: square corners, white rules on blue, and lettering with no weight to it. -->
<theme>
  <colours text="#F2F8FF" muted="#9DBDE6" accent="#7FE3FF" good="#8CF5C0" bad="#FF9A8A"
           on_accent="#06214A" panel="#092552F4" well="#04153490" control="#15407F"
           edge="#CFE8FF70" scrim="#04153460"/>
  <controls radius="0"/>
  <face name="display" pattern="Roboto Condensed,sans-serif:regular:condensed"/>
  <font name="title" size="74" tracking="14"/>
  <font name="heading" tracking="1.5"/>
</theme>
