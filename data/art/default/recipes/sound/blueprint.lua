-- The blueprint pack: a war on a drawing board, with a music box for a band.
local synth = require("synth")
local noise, tone, ring, mix = synth.noise, synth.tone, synth.ring, synth.mix
local glide = synth.glide

return {
  zap = { function()
    return tone(0.2, glide(1760, 440, 0.035), 2, glide(1.2, 0, 0.04)):strike(0.001, 0.045)
  end },
  tap = { function()
    return mix({
      { ring(0.12, 880, { { 1, 1, 0.018 }, { 2.76, 0.5, 0.008 } }) },
      { noise(0.02):filter("high", 2500):strike(0.0003, 0.003), 0.4 },
    })
  end },
  crumple = { function()
    return mix({
      { synth.crackle(0.6, glide(3000, 120, 0.15)):filter("band", 2400):strike(0.004, 0.2) },
      { tone(0.5, glide(440, 110, 0.08), 2, 0.5):strike(0.002, 0.11), 0.5 },
    }):drive(2)
  end },
  pencil = { function()
    return noise(0.7):filter("band", 3300, 1.6):churn(200, 0.6)
      :shape(function(t) return math.sin(t / 0.7 * 4 * math.pi) ^ 2 end)
  end },
  music_box = { rate = 16000, function()
    return ring(1.8, 440, { { 1, 1, 0.55 }, { 4, 0.3, 0.14 }, { 9.9, 0.12, 0.04 } })
  end },
  glass = { rate = 8000, loop = true, function()
    return synth.unison(2, 220, function(n) return ({ 1, 0.12, 0, 0.16 })[n] or 0 end, { 0, 0.5 })
  end },
}
