<?xml version="1.0" encoding="UTF-8"?>
<mod title="Jeep" version="1.0" author="The Salient team"
     description="An example to copy. The factory also makes a jeep, which is quick and hits aircraft too."/>
