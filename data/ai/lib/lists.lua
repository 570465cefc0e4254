local lists = {}

function lists.filter(list, keep)
  local kept = {}
  for _, item in ipairs(list) do
    if keep(item) then
      kept[#kept + 1] = item
    end
  end
  return kept
end

-- Leaves out the items for which `change` gives nil.
function lists.map(list, change)
  local changed = {}
  for _, item in ipairs(list) do
    changed[#changed + 1] = change(item)
  end
  return changed
end

function lists.sum(list, measure)
  local sum = 0
  for _, item in ipairs(list) do
    sum = sum + measure(item)
  end
  return sum
end

-- The item with the highest score, and that score. One whose score is nil or false is passed over.
function lists.best(list, score)
  local best, highest = nil, -math.huge
  for _, item in ipairs(list) do
    local value = score(item)
    if value and value > highest then
      best, highest = item, value
    end
  end
  return best, highest
end

function lists.contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

function lists.ids(things)
  return lists.map(things, function(thing) return thing.id end)
end

return lists
