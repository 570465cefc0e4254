<?xml version="1.0" encoding="UTF-8"?>
<sounds>
  <sound name="pad" file="sounds/pad.wav" note="A3" volume="0.09" loop="true" attack="0.8" release="1.5"
         reverb="0.5"/>
  <sound name="strings" file="sounds/strings.wav" note="A3" volume="0.14" loop="true" attack="0.35"
         release="1" reverb="0.5"/>
  <sound name="flute" file="sounds/flute.wav" note="A4" volume="0.15" loop="true" attack="0.08"
         release="0.25" reverb="0.6"/>
  <sound name="horn" file="sounds/horn.wav" note="A3" volume="0.44" release="0.25" reverb="0.45"/>
  <sound name="keys" file="sounds/keys.wav" note="A4" volume="0.3" release="0.9" reverb="0.55"/>
  <sound name="harp" file="sounds/harp.wav" note="A4" volume="0.15" release="1" reverb="0.5"/>
  <sound name="bass" file="sounds/bass.wav" note="A1" volume="0.09" loop="true" attack="0.2" release="0.3"
         reverb="0"/>
  <sound name="pulse" file="sounds/pulse.wav" note="A1" volume="0.24" release="0.05" reverb="0.08"/>
  <sound name="bow" file="sounds/bow.wav" note="A3" volume="0.38" release="0.15" reverb="0.35"/>

  <sound name="kick" file="sounds/kick.wav" volume="0.26" release="0.3" reverb="0.03"/>
  <sound name="drum" file="sounds/drum.wav" note="A2" volume="0.29" release="0.9" vary="0.01" reverb="0.4"/>
  <sound name="snare" file="sounds/snare.wav" volume="0.26" release="0.3" vary="0.02" reverb="0.3"/>
  <sound name="shaker" file="sounds/shaker.wav" volume="0.1" vary="0.05" reverb="0.2"/>
  <sound name="crash" file="sounds/crash.wav" volume="0.2" reverb="0.4"/>
  <sound name="swell" file="sounds/swell.wav" volume="0.1" release="0.5" reverb="0.6"/>
</sounds>
