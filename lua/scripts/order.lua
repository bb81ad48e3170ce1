-- LuaJIT visits string keys in another order at each start. Here they are sorted, so that an import can be repeated,
-- and each place that relies on the order is a doubt.
local use = ...
local doubts, place, unknown, globals = use("doubts"), use("place"), use("unknown"), use("globals")
local order = {}

local OTHER_ORDERS = 4

local function precedes(left, right)
	local kind = type(left)
	if kind ~= type(right) then return kind < type(right) end
	if kind == "string" or kind == "number" then return left < right end
	return tostring(left) < tostring(right)
end

-- Sorts the list, or in a trial reverses or shuffles it.
function order.arrange(list, name)
	if #list < 2 then return list end
	table.sort(list, precedes)
	local file, line = place()
	local answer = doubts.raise("order", name, OTHER_ORDERS, string.format("%s %s %s", name, file or "", line or 0))
	if answer == 1 then
		for index = 1, #list / 2 do list[index], list[#list + 1 - index] = list[#list + 1 - index], list[index] end
	elseif answer > 1 then
		local state = answer * 7919
		for index = #list, 2, -1 do
			state = state * 48271 % 2147483647
			local other = state % index + 1
			list[index], list[other] = list[other], list[index]
		end
	end
	return list
end

local function has_fixed_order(object)
	for key in next, object do
		if type(key) ~= "number" then return false end
	end
	return true
end

-- The keys 1, 2, 3... come first, as they do in LuaJIT.
local function keys_of(object, name)
	local keys, rest = {}, {}
	while rawget(object, #keys + 1) ~= nil do keys[#keys + 1] = #keys + 1 end
	for key in next, object do
		if not keys[key] then rest[#rest + 1] = key end
	end
	for _, key in ipairs(order.arrange(rest, name)) do keys[#keys + 1] = key end
	return keys
end

-- The first key after `position` that has not been cleared, with its value and its position.
local function following(object, keys, position)
	for index = position + 1, #keys do
		local value = rawget(object, keys[index])
		if value ~= nil then return keys[index], value, index end
	end
end

local function check_table(object, name)
	if type(object) ~= "table" then
		error(string.format("bad argument #1 to '%s' (table expected, got %s)", name, type(object)), 3)
	end
end

function order.pairs(object)
	check_table(object, "pairs")
	object = unknown.with_the_rest(object)
	if has_fixed_order(object) then return next, object, nil end
	local keys, position = keys_of(object, "pairs()"), 0
	return function()
		local key, value, found = following(object, keys, position)
		position = found or #keys
		return key, value
	end, object, nil
end

-- For each table that next() is walking: its keys and their positions, or false if its order is fixed.
local walks = setmetatable({}, {__mode = "k"})

local function covers(walk, object)
	for key in next, object do
		if not walk.positions[key] then return false end
	end
	return true
end

local function new_walk(object)
	if has_fixed_order(object) then return false end
	local walk = {keys = keys_of(object, "next()"), positions = {}}
	for position, key in ipairs(walk.keys) do walk.positions[key] = position end
	return walk
end

function globals.next(object, key)
	check_table(object, "next")
	local walk = walks[object]
	local is_current
	if key == nil then
		is_current = walk and covers(walk, object)
	else
		is_current = walk == false or walk and walk.positions[key]
	end
	if not is_current then
		walk = new_walk(object)
		walks[object] = walk
	end
	if not walk then return next(object, key) end
	local position = key == nil and 0 or walk.positions[key] or error("invalid key to 'next'", 2)
	local found, value = following(object, walk.keys, position)
	if found == nil then return nil end
	return found, value
end

globals.pairs = order.pairs

function globals.table.foreach(object, visit)
	for key, value in order.pairs(object) do
		local result = visit(key, value)
		if result ~= nil then return result end
	end
end

return order
