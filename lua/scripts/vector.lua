-- Luanti's vectors, apart from their rotations.
local use = ...
local unknown, helpers = use("unknown"), use("helpers")
local vector, meta = {}, {}

local AXES = {"x", "y", "z"}

local function made(x, y, z) return setmetatable({x = x, y = y, z = z}, meta) end

function meta.__index(self, key)
	if AXES[key] then return rawget(self, AXES[key]) end
	return rawget(vector, key)
end
function meta.__newindex(self, key, value) rawset(self, AXES[key] or key, value) end

function vector.zero() return made(0, 0, 0) end
function vector.copy(v) return made(v.x, v.y, v.z) end

function vector.new(x, y, z)
	if x and y and z then return made(x, y, z) end
	if type(x) == "table" then return vector.copy(x) end
	if x then error("vector.new needs three numbers", 2) end
	return vector.zero()
end

function vector.apply(v, change, ...) return made(change(v.x, ...), change(v.y, ...), (change(v.z, ...))) end
function vector.combine(a, b, join) return made(join(a.x, b.x), join(a.y, b.y), (join(a.z, b.z))) end

for name, change in pairs({floor = math.floor, ceil = math.ceil, abs = math.abs, round = helpers.round,
	sign = helpers.sign}) do
	vector[name] = function(v, ...) return vector.apply(v, change, ...) end
end

-- Either side may be a number, which counts on each axis.
local function by_axis(join)
	local function spread(value) return type(value) == "table" and value or made(value, value, value) end
	return function(a, b) return vector.combine(spread(a), spread(b), join) end
end
vector.add = by_axis(function(a, b) return a + b end)
vector.subtract = by_axis(function(a, b) return a - b end)
vector.multiply = by_axis(function(a, b) return a * b end)
vector.divide = by_axis(function(a, b) return a / b end)

function vector.check(value) return getmetatable(value) == meta end
function vector.equals(a, b) return a.x == b.x and a.y == b.y and a.z == b.z end
function vector.to_string(v) return string.format("(%g, %g, %g)", v.x, v.y, v.z) end
function vector.offset(v, x, y, z) return vector.add(v, made(x, y, z)) end
function vector.sort(a, b) return vector.combine(a, b, math.min), vector.combine(a, b, math.max) end
function vector.dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end
function vector.cross(a, b) return made(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x) end
function vector.length(v) return math.sqrt(vector.dot(v, v)) end
function vector.distance(a, b) return vector.length(vector.subtract(a, b)) end
function vector.direction(from, to) return vector.normalize(vector.subtract(to, from)) end
function vector.angle(a, b) return math.atan2(vector.length(vector.cross(a, b)), vector.dot(a, b)) end

function vector.normalize(v)
	local length = vector.length(v)
	return length == 0 and vector.zero() or vector.divide(v, length)
end

meta.__add, meta.__sub, meta.__mul, meta.__div = vector.add, vector.subtract, vector.multiply, vector.divide
meta.__eq, meta.__tostring = vector.equals, vector.to_string
function meta.__unm(v) return vector.multiply(v, -1) end

for _, name in ipairs({"rotate", "rotate_around_axis", "dir_to_rotation", "in_area"}) do
	vector[name] = function() return unknown.value("vector." .. name .. "()") end
end

return unknown.complete("vector", vector)
