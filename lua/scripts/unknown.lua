-- Stands in for whatever Luanti or another mod has and we lack. An unknown can be called, indexed and calculated
-- with, and gives unknowns, so a mod runs on through its crafts and nodes. Each is a doubt of the kind "lacking".
local use = ...
local doubts = use("doubts")
local unknown = {}

local names, doubt_of, by_name = {}, {}, {}
local meta = {}

-- What scripts compare things with. Lua does not let a table see `== "air"`, so these are tried as answers.
local constants = {}
local MOST_CONSTANTS = 16

-- Called for what they do, which is nothing to a machine.
local EFFECTS = {"^register_", "^unregister_", "^override_", "^clear_", "^chat_send", "^sound_", "^node_sound_"}

local function is_effect(member)
	for _, pattern in ipairs(EFFECTS) do
		if string.find(member, pattern) then return true end
	end
	return false
end

-- An unknown that raises no doubt, such as a line for the log. It is still found if it reaches a definition.
function unknown.quiet(name)
	if not by_name[name] then
		by_name[name] = setmetatable({}, meta)
		names[by_name[name]] = name
	end
	return by_name[name]
end

-- The first two are the ones that Reelwright falls back on where a script cannot run with an unknown.
local ANSWERS = {0, "text", 1, 1000003, false, function() end}

function unknown.value(name)
	local answer, doubt = doubts.raise("lacking", name)
	local value = unknown.quiet(name)
	doubt_of[value] = doubt
	if answer == 0 then return value end
	if answer <= #ANSWERS then return ANSWERS[answer] end
	if answer == #ANSWERS + 1 then return nil end
	if answer == #ANSWERS + 2 then return {unknown.quiet(name .. "[1]")} end
	return constants[answer - #ANSWERS - 2]
end

-- How many other answers value() has. It is known only once the scripts are loaded.
function unknown.other_answers() return #ANSWERS + 2 + #constants end

function unknown.name_of(value) return names[value] end

function unknown.note_constants(source)
	local function add(constant)
		if #constants == MOST_CONSTANTS then return end
		for _, known in ipairs(constants) do
			if known == constant then return end
		end
		constants[#constants + 1] = constant
	end
	for _, text in string.gmatch(source, "[=~]=%s*([\"'])([^\"'\n]*)%1") do add(text) end
	for number in string.gmatch(source, "[=~]=%s*(%-?%d+)") do add(tonumber(number)) end
	if string.find(source, "[=~]=%s*true") then add(true) end
end

local function member_name(name, key)
	if type(key) == "string" and string.find(key, "^[%a_][%w_]*$") then return name .. "." .. key end
	local shown = type(key) == "string" and '"' .. key .. '"' or type(key) == "number" and key or "..."
	return name .. "[" .. shown .. "]"
end

-- Gives a name that no longer grows, so that a walk down a chain of unknowns does not fill the memory with names.
local function bounded(name) return string.sub(name, 1, 120) end

-- A member that is called or has members is taken to exist.
local function trust(value)
	if doubt_of[value] and string.sub(names[value], -1) ~= ")" then doubt_of[value].trusted = true end
end

function meta.__index(self, key)
	trust(self)
	local name = bounded(member_name(names[self], key))
	if type(key) == "string" and is_effect(key) then return unknown.effect(name) end
	return unknown.value(name)
end

function meta.__call(self)
	trust(self)
	return unknown.value(bounded(names[self] .. "()"))
end

local function either(left, right) return names[left] and left or right end
for _, operator in ipairs({"add", "sub", "mul", "div", "mod", "pow", "unm", "concat"}) do
	meta["__" .. operator] = either
end
function meta.__tostring(self) return names[self] end

function unknown.effect(name)
	return function() return unknown.quiet(name .. "()") end
end

-- Makes every member that `known` has not got an unknown.
function unknown.complete(name, known)
	local rest = unknown.quiet(name)
	return setmetatable(known, {__index = function(_, key) return rest[key] end, rest = rest})
end

-- Gives what pairs() should visit. Where Luanti's table holds more than ours, a trial adds an entry.
function unknown.with_the_rest(object)
	local object_meta = getmetatable(object)
	local name = names[object] or type(object_meta) == "table" and names[rawget(object_meta, "rest")]
	if not name or doubts.raise("lacking", "pairs(" .. name .. ")", 1) == 0 then return object end
	local more = {["other:entry"] = unknown.quiet(name .. "[...]")}
	for key, value in next, object do more[key] = value end
	return more
end

return unknown
