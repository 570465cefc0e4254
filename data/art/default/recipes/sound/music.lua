-- The music: a few themes in and around D minor, and how each is arranged for each mood. It gives
-- the text of sounds/music.xml. A bar has 16 steps, and one chord.
local key_of = require("synth").key

local BAR = 16

local THEMES = {
  dawn = { chords = "Dm Dm Bb Bb F F Csus C" },
  call = {
    chords = "Dm Bb F C Dm Bb Gm A",
    tune = [[D4:6 A4:2 A4:8  Bb4:4 A4:2 G4:2 F4:8  A4:6 C5:2 A4:4 F4:4  G4:12 E4:4
             D4:6 A4:2 A4:6 C5:2  D5:8 C5:4 Bb4:4  G4:6 A4:2 Bb4:4 D5:4  C#5:8 A4:8]],
  },
  answer = {
    chords = "Dm Bb F C Gm Bb C Dm",
    tune = [[D5:6 A4:2 A4:8  F5:4 E5:2 D5:2 Bb4:8  C5:6 A4:2 F4:4 A4:4  G4:12 -:4
             Bb4:6 A4:2 G4:4 D4:4  F4:6 G4:2 Bb4:8  G4:6 F4:2 E4:4 C4:4  D4:16]],
  },
  plain = {
    chords = "Dm G Dm G F C G G",
    tune = [[A4:8 F4:4 A4:4  B4:12 G4:4  A4:4 D5:4 C5:4 A4:4  B4:8 D5:8
             C5:6 A4:2 F4:8  E4:4 G4:4 C5:8  B4:6 A4:2 G4:8  -:16]],
  },
  ridge = {
    chords = "Bb C Dm Am Bb C Fsus F",
    tune = [[F4:4 Bb4:4 D5:8  E5:6 D5:2 C5:8  D5:4 F5:4 E5:4 D5:4  C5:8 A4:8
             Bb4:4 D5:4 F5:8  G5:6 F5:2 E5:8  F5:8 C5:4 Bb4:4  A4:16]],
  },
  descent = {
    chords = "Dm C Bb A Gm F Eb A",
    tune = [[F5:12 D5:4  E5:12 C5:4  D5:12 Bb4:4  C#5:8 E5:8
             D5:8 Bb4:8  C5:8 A4:8  Bb4:8 G4:8  A4:16]],
  },
  wheel = {
    chords = "Gm C F Bb Gm A Dm Dm",
    tune = [[Bb4:6 C5:2 D5:8  C5:6 Bb4:2 G4:8  A4:6 Bb4:2 C5:8  Bb4:6 A4:2 F4:8
             G4:6 A4:2 Bb4:8  A4:6 G4:2 E4:8  F4:8 D4:8  -:16]],
  },
  meadow = {
    chords = "F C Dm Bb F Gm Bb C",
    tune = [[C5:4 A4:4 F4:4 A4:4  G4:12 C5:4  D5:4 A4:4 F4:4 A4:4  Bb4:12 D5:4
             C5:6 F5:2 F5:8  D5:4 Bb4:4 G4:8  F4:4 Bb4:4 D5:8  C5:16]],
  },
  shadow = { chords = "Dm Dm Eb Eb Dm Dm Cm Cm" },
  still = { chords = "Dsus Dsus Dm Dm Gm Gm Dsus Dm", bare = true },
}

-- Each passage is { name, theme, what may follow, semitones by which it is moved }.
local MATCH = {
  { "dawn", "dawn", "call plain meadow" },
  { "call", "call", "answer answer descent" },
  { "answer", "answer", "ridge shadow still wheel" },
  { "plain", "plain", "ridge plain_in_a dawn" },
  { "ridge", "ridge", "wheel descent_in_a meadow still" },
  { "descent", "descent", "still shadow plain" },
  { "wheel", "wheel", "dawn plain shadow" },
  { "meadow", "meadow", "wheel ridge descent" },
  { "shadow", "shadow", "call_in_g dawn_in_g" },
  { "still", "still", "call plain meadow descent" },
  { "dawn_in_g", "dawn", "call_in_g meadow_in_g", 5 },
  { "call_in_g", "call", "answer_in_g", 5 },
  { "answer_in_g", "answer", "meadow_in_g still dawn", 5 },
  { "meadow_in_g", "meadow", "ridge wheel", 5 },
  { "plain_in_a", "plain", "still_in_a descent_in_a", -5 },
  { "descent_in_a", "descent", "answer_in_a still_in_a", -5 },
  { "answer_in_a", "answer", "meadow dawn", -5 },
  { "still_in_a", "still", "meadow call", -5 },
}
local MENU = {
  { "call", "call", "answer" },
  { "answer", "answer", "ridge meadow" },
  { "ridge", "ridge", "wheel descent" },
  { "meadow", "meadow", "wheel descent" },
  { "wheel", "wheel", "dawn" },
  { "descent", "descent", "dawn" },
  { "dawn", "dawn", "call" },
}

local NAMES = { [0] = "C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B" }
local THIRDS = { [""] = 4, m = 3, sus = 5 }

local function name_of(key)
  return NAMES[key % 12] .. key // 12 - 1
end

-- The first key from `lowest` upward that has the same name.
local function above(key, lowest)
  return key_of(lowest) + (key - key_of(lowest)) % 12
end

local function read_chords(text, shift)
  local chords = {}
  for root, kind in text:gmatch("(%u[#b]?)(%l*)") do
    chords[#chords + 1] = { root = key_of(root) + shift, third = THIRDS[kind] }
  end
  return chords
end

local function move(tune, shift)
  return (tune:gsub("%s+", " "):gsub("%u[#b]?%d", function(note)
    return name_of(key_of(note) + shift)
  end))
end

-- Chords stay within one octave, so that their voices move by small steps; a note is held for as
-- long as its chord lasts.
local function held(chords, lowest, degrees)
  local words, last, steps = {}, nil, 0
  for _, chord in ipairs(chords) do
    local notes = {}
    for i, degree in ipairs(degrees) do
      local interval = ({ [1] = 0, [3] = chord.third, [5] = 7 })[degree]
      notes[i] = name_of(above(chord.root + interval, lowest))
    end
    local word = table.concat(notes, "+")
    steps = word == last and steps + BAR or BAR
    words[#words + (word == last and 0 or 1)] = word .. ":" .. steps
    last = word
  end
  return table.concat(words, " ")
end

-- A figure is written in a chord's degrees: 1, 3, 5, 8, and t and w for the tenth and twelfth. Bars
-- take the figures in turn.
local function figure(chords, lowest, ...)
  local bars, figures = {}, { ... }
  for i, chord in ipairs(chords) do
    local intervals = {
      ["1"] = 0, ["3"] = chord.third, ["5"] = 7, ["8"] = 12, t = 12 + chord.third, w = 19,
    }
    bars[i] = figures[(i - 1) % #figures + 1]:gsub("(%S)(%S*)", function(degree, rest)
      return intervals[degree] and name_of(above(chord.root, lowest) + intervals[degree]) .. rest
    end)
  end
  return table.concat(bars, " ")
end

-- Seven bars of a beat, and one that leads on.
local function beat(bar, fill)
  return (bar .. " "):rep(7) .. fill
end

local function add_harps(line, chords, chance)
  for _, figures in ipairs({
    { "1:2 5 8 t:4 8:2 5:4", "1:2 5 8 w:4 t:2 8:4" },
    { "1:3 5 t:2 8:8", "1:3 5 8:2 w:4 t" },
    { "1:4 8? 5 t?", "1:4 t? 8:2 5? 3:4" },
  }) do
    line("harp", figure(chords, "F3", table.unpack(figures)),
      { moods = "calm", group = "harp", chance = chance, pan = -0.3, spread = 0.3 })
  end
end

local function add_calm(line, chords, tune, bare)
  line("pad", held(chords, "G3", bare and { 1, 5 } or { 1, 3, 5 }),
    { moods = "calm tension", spread = 0.7, volume = bare and 0.8 or nil })
  line("bass", held(chords, "A1", { 1 }), { volume = bare and 0.6 or nil })
  if not bare then
    add_harps(line, chords, 0.25)
  end
  local function lead(sound, notes, chance)
    line(sound, notes, { moods = "calm", group = "lead", chance = chance, pan = 0.2 })
  end
  if tune then
    lead("keys", tune, 0.36)
    lead("flute", tune, 0.28)
  end
  local chance = tune and 0.12 or 0.45
  lead("keys", figure(chords, "D4", "-:4 5:4 8:8", "-:16", "-:4 t?:4 8:2 5:6", "3?:16"), chance)
  lead("keys", figure(chords, "D4", "8:6 5?:10", "-:8 3?:4 5:4", "1:16", "-:16"), chance)
end

local function add_tension(line, chords, tune)
  for _, notes in ipairs({ "1!:2 1? 1 1? 1! 1? 1 8?", "1!:3 1 1:2 1!:3 1 5?:2" }) do
    line("pulse", figure(chords, "A1", notes), { moods = "tension", group = "pulse", chance = 0.5 })
  end
  line("strings", held(chords, "D4", { 5 }),
    { moods = "tension", chance = 0.6, volume = 0.5, pan = 0.4 })
  line("shaker", "x?:2 x?:1 x? x:2 x?", { moods = "tension", chance = 0.75, pan = 0.35 })
  line("drum", "D2:3 D2?:13 D2:3 D2?:9 A2?:2 A2?", { moods = "tension", volume = 0.8 })
  local murmur = { moods = "tension", group = "murmur", chance = 0.35, volume = 0.65, pan = -0.35 }
  line("bow", figure(chords, "F3", "5:2 5? 1 5? -:8", "5:2 5? 3 5? -:4 8?:2 5?"), murmur)
  line("keys", tune and move(tune, -12) or figure(chords, "F3", "1:6 5:10", "-:16"), murmur)
end

local function add_battle(line, chords, tune, bare)
  local function choice(group, sound, pan, variants)
    for _, notes in ipairs(variants) do
      line(sound, notes, { moods = "battle", group = group, chance = 1 / #variants, pan = pan })
    end
  end
  line("strings", held(chords, "A3", { 1, 3, 5 }), { moods = "battle", spread = 0.8 })
  line("pulse", figure(chords, "A1", "1!:2 1:1 1 1!:2 1:1 1 1!:2 1:1 1 8:2 1"),
    { moods = "battle" })
  choice("bows", "bow", -0.4, {
    figure(chords, "F3", "8!:1 5 5 8! 5 5 t! 5 8! 5 5 8! 5 5 3 5"),
    figure(chords, "F3", "1!:2 1:1 1 5!:2 1:1 1 8!:2 1:1 1 5!:1 3 5 8"),
    figure(chords, "F3", "1!:1 3 5 8! 5 3 1! 3 5 8! 5 3 t!:2 8"),
  })
  choice("drums", "drum", 0.1, {
    beat("D2!:3 D2 A2:2 D2!:4 A2:2 A2?", "D2!:2 D2 A2 A2 D3:1 D3 A2 A2 F2 F2 D2! D2!"),
    beat("D2!:4 A2?:2 D2 -:2 D2 A2:1 A2? F2:2", "D2!:3 D2! D2!:2 A2:1 A2 A2 A2 D3 A2 F2 D2!"),
  })
  if not bare then
    choice("snare", "snare", -0.1, {
      beat("-:4 x:8 x:3 x?:1", "-:4 x:4 x?:1 x? x? x x x x! x!"),
      beat("x?:2 x?:1 x? x:2 x?:1 x? x?:2 x? x:2 x?:1 x?",
        "x:2 x?:1 x? x:2 x x?:1 x? x x x! x x! x!"),
    })
    line("kick", "x:6 x?:2 x:8", { moods = "battle" })
    line("shaker", "x:1 x? x! x?", { moods = "battle", pan = 0.4 })
  end
  line("horn", tune and move(tune, -12) or figure(chords, "D3", "1:6 5:10", "-:12 5?:4"),
    { moods = "battle", chance = 0.7, pan = 0.2 })
  line("crash", "x:128", { moods = "battle", chance = 0.7, pan = -0.3 })
  line("swell", "-:120 x:8", { moods = "tension battle", chance = 0.6, pan = 0.3 })
end

local function arrange_match(line, chords, tune, bare)
  add_calm(line, chords, tune, bare)
  add_tension(line, chords, tune)
  add_battle(line, chords, tune, bare)
end

local function arrange_menu(line, chords, tune)
  line("pad", held(chords, "G3", { 1, 3, 5 }), { spread = 0.7 })
  line("strings", held(chords, "E4", { 3, 5 }), { spread = 0.8, volume = 0.4, chance = 0.6 })
  line("bass", held(chords, "A1", { 1 }))
  add_harps(line, chords, 1 / 3)
  if tune then
    line("horn", move(tune, -12), { group = "lead", chance = 0.6, volume = 0.65, pan = 0.2 })
    line("keys", tune, { group = "lead", chance = 0.4, volume = 1.2, pan = 0.2 })
    line("drum", "D2:28 A2?:2 A2? D2:6 D2?:26", { volume = 0.7 })
    line("swell", "-:122 x:6", { chance = 0.5, volume = 0.6, pan = -0.3 })
  end
end

local function victory(line)
  line("horn", "F3+Bb3:3 F3+Bb3:1 Bb3+D4:4 G3+C4:3 G3+C4:1 C4+E4:4 A3+D4+F#4!:20",
    { volume = 0.7, spread = 0.4 })
  line("strings", "Bb3+D4+F4:8 C4+E4+G4:8 D4+F#4+A4+D5!:20", { spread = 0.8 })
  line("bass", "Bb1:8 C2 D2:20")
  line("harp", "-:16 D4:1 F#4 A4 D5 F#5 A5 D6:14", { spread = 0.6 })
  line("drum", "D2!:6 A2:1 A2 D2!:4 A2:1 A2 A2 A2 D2!:20")
  line("crash", "-:16 x!:20")
end

local function defeat(line)
  line("horn", "D4:6 Bb3:2 A3:6 F3:2 E3:8 D3:12", { volume = 0.8 })
  line("pad", "G3+Bb3+D4:8 F3+A3+D4 E3+A3+C#4 F3+A3+D4:12", { spread = 0.7, volume = 1.3 })
  line("bass", "G1:8 A1 A1 D2:12")
  line("drum", "D2:8 D2? D2? A1!:12")
end

local out = {
  '<?xml version="1.0" encoding="UTF-8"?>',
  "<!-- Made by recipes/sound/music.lua. -->",
  "<sounds>",
}

local function write_line(sound, notes, options)
  local text = ('      <line sound="%s"'):format(sound)
  for _, name in ipairs({ "moods", "group", "chance", "volume", "pan", "spread" }) do
    local value = options and options[name]
    if value then
      value = type(value) == "number" and ("%.4g"):format(value) or value
      text = ('%s %s="%s"'):format(text, name, value)
    end
  end
  out[#out + 1] = ('%s notes="%s"/>'):format(text, notes)
end

local function write_piece(name, tempo, passages, arrange)
  out[#out + 1] = ('  <music name="%s" tempo="%d">'):format(name, tempo)
  for _, passage in ipairs(passages) do
    local theme, shift = THEMES[passage[2]], passage[4] or 0
    local chords = read_chords(theme.chords, shift)
    out[#out + 1] = ('    <passage name="%s" steps="%d" next="%s">')
      :format(passage[1], BAR * #chords, passage[3])
    arrange(write_line, chords, theme.tune and move(theme.tune, shift), theme.bare)
    out[#out + 1] = "    </passage>"
  end
  out[#out + 1] = "  </music>"
end

local function write_ending(name, tempo, arrange)
  out[#out + 1] = ('  <music name="%s" tempo="%d">'):format(name, tempo)
  out[#out + 1] = '    <passage name="all" steps="36">'
  arrange(write_line)
  out[#out + 1] = "    </passage>\n  </music>"
end

write_piece("menu", 80, MENU, arrange_menu)
write_piece("match", 104, MATCH, arrange_match)
write_ending("victory", 104, victory)
write_ending("defeat", 66, defeat)
return table.concat(out, "\n") .. "\n</sounds>\n"
