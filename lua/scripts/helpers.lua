-- What Luanti adds to Lua's own libraries.
local use = ...
local globals, unknown, order = use("globals"), use("unknown"), use("order")
local helpers = {}

function helpers.copy(object, copies)
	if type(object) ~= "table" or unknown.name_of(object) then return object end
	copies = copies or {}
	if not copies[object] then
		copies[object] = {}
		for key, value in next, object do copies[object][helpers.copy(key, copies)] = helpers.copy(value, copies) end
	end
	return copies[object]
end

function helpers.round(number) return number < 0 and math.ceil(number - 0.5) or math.floor(number + 0.5) end

function helpers.sign(number, tolerance)
	if math.abs(number) <= (tolerance or 0) or number ~= number then return 0 end
	return number > 0 and 1 or -1
end

function helpers.trim(text) return string.match(text, "^%s*(.-)%s*$") end

local function key_of(value, visit, object)
	for key, each in visit(object) do
		if each == value then return key end
	end
end

globals.table.copy = helpers.copy
function globals.table.indexof(list, value) return key_of(value, ipairs, list) or -1 end
function globals.table.keyof(object, value) return key_of(value, order.pairs, object) end

function globals.table.insert_all(list, more)
	return table.move(more, 1, #more, #list + 1, list)
end

function globals.table.key_value_swap(object)
	local swapped = {}
	for key, value in order.pairs(object) do swapped[value] = key end
	return swapped
end

function globals.table.shuffle(list, first, last, random)
	first, random = first or 1, random or globals.math.random
	for index = last or #list, first + 1, -1 do
		local other = first + random(0, index - first)
		list[index], list[other] = list[other], list[index]
	end
end

globals.string.trim = helpers.trim

function globals.string.split(text, separator, keeps_empty, most_splits, is_pattern)
	if separator == "" then error("string.split needs a separator", 2) end
	local pieces, from = {}, 1
	while from do
		local first, last
		if #pieces ~= most_splits then first, last = string.find(text, separator or ",", from, not is_pattern) end
		local piece = string.sub(text, from, first and first - 1)
		if keeps_empty or piece ~= "" then pieces[#pieces + 1] = piece end
		from = last and last + 1
	end
	return pieces
end

globals.math.round, globals.math.sign = helpers.round, helpers.sign
function globals.math.hypot(x, y) return math.sqrt(x * x + y * y) end

function globals.math.factorial(number)
	if number < 0 or number % 1 ~= 0 then error("math.factorial needs a whole number from 0", 2) end
	local product = 1
	for factor = 2, math.min(number, 171) do product = product * factor end
	return product
end

return helpers
