<!-- The look of the menus and the HUD. docs/art.md says what each name is for. -->
<theme>
  <colours text="#E9EDF0" muted="#9AA8B4" accent="#F2B84B" good="#7FD68A" bad="#FF7565"
           on_accent="#1B1406" panel="#121920F4" well="#05090DA0" control="#27333E"
           edge="#BFD8EE24" scrim="#05090D70"/>
  <controls radius="4" height="36"/>

  <face name="regular" pattern="Roboto,sans-serif:regular"/>
  <face name="strong" pattern="Roboto,sans-serif:medium"/>
  <face name="display" pattern="Roboto Condensed,sans-serif:bold:condensed"/>

  <font name="body" face="regular" size="15"/>
  <font name="small" face="regular" size="13"/>
  <font name="strong" face="strong" size="15" tracking="0.2"/>
  <font name="caption" face="strong" size="12" tracking="0.5"/>
  <font name="tag" face="display" size="11"/>
  <font name="figure" face="display" size="21" tracking="0.3"/>
  <font name="heading" face="display" size="30" tracking="0.6"/>
  <font name="title" face="display" size="76" tracking="11"/>

  <image name="emblem" file="theme/emblem.svg"/>
  <image name="wallpaper" file="theme/wallpaper.svg"/>
</theme>
