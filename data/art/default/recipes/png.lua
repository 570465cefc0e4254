-- Writes a square PNG with alpha. It is small, so it is stored without compression.
local png = {}

local crcs = {}
for byte = 0, 255 do
  local crc = byte
  for _ = 1, 8 do
    crc = crc & 1 == 1 and 0xEDB88320 ~ crc >> 1 or crc >> 1
  end
  crcs[byte] = crc
end

local function chunk(kind, data)
  local body, crc = kind .. data, 0xFFFFFFFF
  for i = 1, #body do
    crc = crcs[(crc ~ body:byte(i)) & 255] ~ crc >> 8
  end
  return string.pack(">I4", #data) .. body .. string.pack(">I4", crc ~ 0xFFFFFFFF)
end

local function store(data)
  local low, high = 1, 0
  for i = 1, #data do
    low = (low + data:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return "\x78\x01\x01" .. string.pack("<I2I2", #data, #data ~ 0xFFFF) .. data
    .. string.pack(">I2I2", high, low)
end

-- `shade` is one of those in sprites.lua. The size is at most 127.
function png.encode(size, shade)
  local bytes = {}
  for row = 0.5, size do
    bytes[#bytes + 1] = "\0"
    for column = 0.5, size do
      local channels = { shade(2 * column / size - 1, 2 * row / size - 1) }
      for _, channel in ipairs(channels) do
        bytes[#bytes + 1] = string.char(math.floor(255 * channel))
      end
    end
  end
  return "\x89PNG\r\n\x1a\n" .. chunk("IHDR", string.pack(">I4I4BBBBB", size, size, 8, 6, 0, 0, 0))
    .. chunk("IDAT", store(table.concat(bytes))) .. chunk("IEND", "")
end

return png
