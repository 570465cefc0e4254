-- Working with lists. None of these changes its list, but for `append`.
local lists = {}

function lists.filter(list, keep)
  local kept = {}
  for i = 1, #list do
    if keep(list[i]) then
      kept[#kept + 1] = list[i]
    end
  end
  return kept
end

-- Leaves out the items for which `change` gives nil.
function lists.map(list, change)
  local changed = {}
  for i = 1, #list do
    changed[#changed + 1] = change(list[i])
  end
  return changed
end

function lists.sum(list, measure)
  local sum = 0
  for i = 1, #list do
    sum = sum + measure(list[i])
  end
  return sum
end

-- The item with the highest score, and that score. One whose score is nil or false is passed over.
function lists.best(list, score)
  local best, highest = nil, -math.huge
  for i = 1, #list do
    local value = score(list[i])
    if value and value > highest then
      best, highest = list[i], value
    end
  end
  return best, highest
end

function lists.contains(list, wanted)
  for i = 1, #list do
    if list[i] == wanted then
      return true
    end
  end
  return false
end

-- The first item that passes the test.
function lists.find(list, test)
  for i = 1, #list do
    if test(list[i]) then
      return list[i]
    end
  end
end

-- Adds the items of `more` to the list, and gives the list.
function lists.append(list, more)
  return table.move(more, 1, #more, #list + 1, list)
end

function lists.join(first, second)
  return lists.append(lists.append({}, first), second)
end

function lists.first(list, count)
  return table.move(list, 1, math.min(math.ceil(count), #list), 1, {})
end

return lists
