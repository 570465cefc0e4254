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

-- So many metres to the right of a point, for somebody who faces another.
function geometry.beside(point, facing, metres)
  local ahead = geometry.towards(point, facing, metres)
  return { x = point.x - (ahead.y - point.y), y = point.y + (ahead.x - point.x) }
end

-- The nearest of the points and its distance; nil and infinity if there is none.
function geometry.nearest(points, to)
  local nearest, least, x, y = nil, math.huge, to.x, to.y
  for i = 1, #points do
    local point = points[i]
    local dx, dy = point.x - x, point.y - y
    local square = dx * dx + dy * dy
    if square < least then
      nearest, least = point, square
    end
  end
  return nearest, math.sqrt(least)
end

-- Whether any of the points is within so many metres.
function geometry.any_near(points, to, metres)
  local _, distance = geometry.nearest(points, to)
  return distance <= metres
end

-- Narrows a filter for `game.units` and its like to a circle, and gives it.
function geometry.around(point, radius, filter)
  filter.x, filter.y, filter.radius = point.x, point.y, radius
  return filter
end

return geometry
