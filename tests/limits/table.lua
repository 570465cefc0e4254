-- Holds each figure in docs/limits.md to the constant that its row names. C's constant expressions
-- and initialisers are read as Lua, so that those which a file keeps to itself can be checked too.
local root = assert(arg[1], "usage: table.lua ROOT")
local SCALES = { KiB = 1 << 10, MiB = 1 << 20, GiB = 1 << 30, million = 1000000 }

local function read_code(path)
  local file <close> = assert(io.open(path))
  return (file:read("a"):gsub("//[^\n]*", ""))
end

-- In that file, or else in the headers that it includes.
local function find(name, path, seen)
  if seen[path] then
    return nil
  end
  seen[path] = true
  local code = read_code(root .. "/" .. path)
  local start = "%f[%w_]" .. name .. " =%s+"
  local value = code:match(start .. "(%b{})") or code:match(start .. "([^,;}]+)")
  if value then
    return value:gsub("%.([%a_]+) =", "%1 ="), path
  end
  for header in code:gmatch('#include "(.-)"') do
    local found, place = find(name, header, seen)
    if found then
      return found, place
    end
  end
end

local function evaluate(expression, path)
  local constants = setmetatable({}, {
    __index = function(_, name)
      local value, place = find(name, path, {})
      return evaluate(assert(value, path .. " has no " .. name), place)
    end,
  })
  return assert(load("return " .. expression, expression, "t", constants))()
end

local function check_row(limits, path, expressions)
  local figures = {}
  for digits, unit in limits:gmatch("(%d[%d,]*) ?(%a*)") do
    figures[#figures + 1] = tonumber((digits:gsub(",", ""))) * (SCALES[unit] or 1)
  end
  local count = 0
  for expression in expressions:gmatch("`(.-)`") do
    count = count + 1
    local value = evaluate(expression, assert(path:match("`(.-)`"), "it names no file"))
    if value ~= figures[count] then
      error(("%s is %s, not %s"):format(expression, value, figures[count]), 0)
    end
  end
  assert(count == #figures, "each figure needs a constant")
  return count
end

local line, checked, sound = 0, 0, true
for text in io.lines(root .. "/docs/limits.md") do
  line = line + 1
  if text:match("^| ") and not text:match("^| What |") then
    local ok, result = pcall(check_row, text:match("^|.-|(.-)|(.-)|(.-)|$"))
    if ok then
      checked = checked + result
    else
      sound = false
      io.stderr:write(("docs/limits.md:%d: %s\n"):format(line, result))
    end
  end
end
print(checked .. " figures are as the code has them")
os.exit(sound and checked > 0)
