-- A small synthesiser. A signal is an array of samples, and each method changes it and returns it.
-- Where a figure may change over time, it may be a function of the seconds so far.
local synth = {}
local Signal = {}
Signal.__index = Signal

local TURN = 2 * math.pi
local sin, exp, random = math.sin, math.exp, math.random
local rate

local function varying(figure)
  return type(figure) == "function" and figure or function() return figure end
end

local function signal(seconds, sample_at)
  local new = setmetatable({}, Signal)
  for i = 1, math.floor(seconds * rate + 0.5) do
    new[i] = sample_at((i - 1) / rate)
  end
  return new
end

-- Makes one sound. Its noise depends on its name alone.
function synth.render(name, recipe)
  local seed = 0
  for i = 1, #name do
    seed = seed * 31 + name:byte(i)
  end
  math.randomseed(seed)
  rate = recipe.rate or 24000
  local sound = recipe[1]()
  if not recipe.loop then
    local length = #sound / rate
    sound:filter("high", 24):shape(function(t)
      return math.min(1, t / 0.0004, (length - t) / (0.2 * length))
    end)
  end
  return sound:level(0.9), rate
end

function synth.wave_file(sound, sound_rate)
  local data = {}
  for i, sample in ipairs(sound) do
    data[i] = string.pack("<i2", math.floor(sample * 32767 + 0.5))
  end
  return string.pack("<c4I4c8I4I2I2I4I4I2I2c4I4", "RIFF", 36 + 2 * #sound, "WAVEfmt ", 16, 1, 1,
    sound_rate, 2 * sound_rate, 2, 16, "data", 2 * #sound) .. table.concat(data)
end

-- 60 is middle C, which is "C4".
function synth.key(name)
  local letter, sign, octave = name:match("^(%u)([#b]?)(%d?)$")
  return ({ C = 0, D = 2, E = 4, F = 5, G = 7, A = 9, B = 11 })[letter]
    + (({ ["#"] = 1, b = -1 })[sign] or 0) + 12 * ((tonumber(octave) or -1) + 1)
end

function synth.hertz(name)
  return 440 * 2 ^ ((synth.key(name) - 69) / 12)
end

-- Curves

function synth.glide(from, to, seconds)
  return function(t) return to + (from - to) * exp(-t / seconds) end
end

function synth.strike(attack, decay)
  return function(t) return t < attack and t / attack or exp((attack - t) / decay) end
end

function synth.arch(seconds, edge)
  return function(t)
    return sin(math.max(0, math.min(1, t / edge, (seconds - t) / edge)) * TURN / 4) ^ 2
  end
end

-- Sources

function synth.noise(seconds)
  return signal(seconds, function() return 2 * random() - 1 end)
end

-- Clicks of any strength, so many a second.
function synth.crackle(seconds, density)
  density = varying(density)
  return signal(seconds, function(t)
    return random() < density(t) / rate and (2 * random() - 1) ^ 3 or 0
  end)
end

-- A sine, whose phase is bent by `index` times another at `ratio` times its frequency.
function synth.tone(seconds, hertz, ratio, index)
  hertz, ratio, index = varying(hertz), ratio or 1, varying(index or 0)
  local phase = 0
  return signal(seconds, function(t)
    phase = phase + TURN * hertz(t) / rate
    return sin(phase + index(t) * sin(ratio * phase))
  end)
end

-- Something struck: each mode is { ratio, strength, decay }.
function synth.ring(seconds, hertz, modes)
  local sum = signal(seconds, function() return 0 end)
  for _, mode in ipairs(modes) do
    local step, strength, loss = TURN * hertz * mode[1] / rate, mode[2], exp(-1 / mode[3] / rate)
    for i = 1, step < 0.45 * TURN and #sum or 0 do
      sum[i] = sum[i] + strength * sin(step * (i - 1))
      strength = strength * loss
    end
  end
  return sum
end

-- Players in unison, each off by one of `detunes`, in hertz; `spectrum` gives each harmonic's
-- strength. It loops without a seam if every frequency makes whole cycles in its length.
function synth.unison(seconds, hertz, spectrum, detunes, vibrato)
  local SIZE = 4096
  local sum = signal(seconds, function() return 0 end)
  for player, detune in ipairs(detunes) do
    -- Each has phases of its own, or together they would sweep like a flanger.
    local cycle = {}
    for harmonic = 1, math.floor(0.3 * rate / hertz) do
      local strength, phase = spectrum(harmonic), random() * TURN
      for i = 0, SIZE do
        cycle[i] = (cycle[i] or 0) + strength * sin(phase + TURN * harmonic * i / SIZE)
      end
    end
    local wobble, depth = TURN * (4.5 + player % 3 / 2), (vibrato or 0) * hertz
    local share = player == 1 and 1 or 0.6
    for i = 1, #sum do
      local t = (i - 1) / rate
      local at = ((hertz + detune) * t + depth / wobble * sin(wobble * t + player)) % 1 * SIZE
      local whole = math.min(math.floor(at), SIZE - 1)
      sum[i] = sum[i] + share * (cycle[whole] + (at - whole) * (cycle[whole + 1] - cycle[whole]))
    end
  end
  return sum
end

-- Each layer is { signal, peak, start }. The sum is as long as it needs to be.
function synth.mix(layers)
  local sum = setmetatable({}, Signal)
  for _, layer in ipairs(layers) do
    local part, start = layer[1]:level(layer[2] or 1), math.floor((layer[3] or 0) * rate)
    for i = #sum + 1, start + #part do
      sum[i] = 0
    end
    local taper = 0.1 * #part -- so that no layer stops with a click
    for i = 1, #part do
      sum[start + i] = sum[start + i] + part[i] * math.min(1, (#part - i) / taper)
    end
  end
  return sum
end

-- Treatments

function Signal:level(peak)
  local most = 1e-9
  for i = 1, #self do
    most = math.max(most, math.abs(self[i]))
  end
  for i = 1, #self do
    self[i] = self[i] * peak / most
  end
  return self
end

function Signal:shape(curve)
  for i = 1, #self do
    self[i] = self[i] * curve((i - 1) / rate)
  end
  return self
end

function Signal:strike(attack, decay)
  return self:shape(synth.strike(attack, decay))
end

-- A state-variable filter that passes "low", "band" or "high".
function Signal:filter(kind, hertz, resonance)
  hertz = varying(hertz)
  local damping, first, second, gain = 1 / (resonance or 0.7), 0, 0, 0
  for i = 1, #self do
    if i % 16 == 1 then
      gain = math.tan(math.pi * math.min(hertz((i - 1) / rate) / rate, 0.47))
    end
    local high = (self[i] - (damping + gain) * first - second) / (1 + gain * (damping + gain))
    local band = gain * high + first
    local low = gain * band + second
    first, second = gain * high + band, gain * band + low
    self[i] = kind == "low" and low or kind == "band" and band or high
  end
  return self
end

-- Saturates it, which gives a boom the harmonics that small speakers need.
function Signal:drive(amount)
  self:level(amount)
  for i = 1, #self do
    self[i] = self[i] / math.sqrt(1 + self[i] * self[i])
  end
  return self
end

-- Its loudness wanders, about so many times a second, as that of fire and thunder does.
function Signal:churn(hertz, depth)
  local from, to, last = 1, 1, -1
  return self:shape(function(t)
    if math.floor(t * hertz) > last then
      from, to, last = to, 1 - depth * random(), last + 1
    end
    return from + (to - from) * (t * hertz - last)
  end)
end

-- Fades its last seconds into its first.
function Signal:loop(overlap)
  local count = math.floor(overlap * rate)
  for i = count, 1, -1 do
    self[i] = self[i] * math.sqrt(i / count) + table.remove(self) * math.sqrt(1 - i / count)
  end
  return self
end

return synth
