-- A point is any table with x and y, so a unit is one.
local geometry = {}

function geometry.distance(a, b)
  local dx, dy = a.x - b.x, a.y - b.y
  return math.sqrt(dx * dx + dy * dy)
end

function geometry.point(place)
  return { x = place.x, y = place.y }
end

-- So many metres from one point in the direction of another.
function geometry.towards(from, to, metres)
  local share = metres / math.max(geometry.distance(from, to), 0.01)
  return { x = from.x + (to.x - from.x) * share, y = from.y + (to.y - from.y) * share }
end

-- Somewhere in the square that reaches so many metres each way.
function geometry.scatter(point, metres)
  return {
    x = point.x + (2 * math.random() - 1) * metres,
    y = point.y + (2 * math.random() - 1) * metres,
  }
end

-- So many metres along a list of points, or its end.
function geometry.along(route, metres)
  for i = 2, #route do
    local leg = geometry.distance(route[i - 1], route[i])
    if leg > metres then
      return geometry.towards(route[i - 1], route[i], metres)
    end
    metres = metres - leg
  end
  return geometry.point(route[#route])
end

function geometry.centre(points)
  local x, y = 0, 0
  for _, point in ipairs(points) do
    x, y = x + point.x, y + point.y
  end
  return { x = x / #points, y = y / #points }
end

-- The nearest of the points and its distance; nil and infinity if there is none.
function geometry.nearest(points, to)
  local nearest, least = nil, math.huge
  for _, point in ipairs(points) do
    local distance = geometry.distance(point, to)
    if distance < least then
      nearest, least = point, distance
    end
  end
  return nearest, least
end

return geometry
