<settings version="1">
  <name>Zoë &#60;3</name>
  <address>[2001:db8::7]:7700</address>
  <directory>games.example.org</directory>
  <title>Tom &#38; Zoë's "Friday"</title>
</settings>
