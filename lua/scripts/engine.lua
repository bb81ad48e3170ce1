-- Stands in for the Minislots engine, and holds the requests that Reelwright can make. Each takes a list of numbers.
local use = ...
local globals, doubts, unknown, place = use("globals"), use("doubts"), use("unknown"), use("place")
local files, helpers, luanti, bonus = use("files"), use("helpers"), use("luanti"), use("bonus")
local register_node = globals.core.register_node
local requests, definitions, machines = {}, {}, {}

local engine = unknown.complete("minislots", {modpath = "/mods/minislots_engine"})
globals.minislots = engine

function engine.register_machine(given)
	if type(given) ~= "table" then error("register_machine needs a table", 2) end
	local definition, file, line = helpers.copy(given), place()
	definitions[#definitions + 1] = definition
	machines[#machines + 1] = {name = definition.name, description = definition.description, file = file, line = line}
	if type(definition.name) == "string" then
		register_node("minislots:" .. definition.name, {
			description = definition.description, machine_def = definition,
			on_receive_fields = unknown.effect("on_receive_fields"), on_timer = unknown.effect("on_timer"),
		})
	end
end

-- Takes doubts and the answers to give them, in turn. Gives {machines = {{name, description, file, line}...},
-- replaced = {the names of the engine's functions that decide the odds, where the mod has put its own}}.
function requests.run(choices)
	for index = 1, #choices, 2 do doubts.chosen[choices[index]] = choices[index + 1] end
	files.dofile(files.script)
	-- These tend to need a world, so one that fails does not stop the import.
	for _, callback in ipairs({unpack(luanti.deferred)}) do pcall(callback) end
	local replaced = {}
	for _, name in ipairs({"check_win", "cycle_states", "spin_reels"}) do
		if rawget(engine, name) then replaced[#replaced + 1] = "minislots." .. name end
	end
	return {machines = machines, replaced = replaced}
end

-- Takes the number of a machine.
function requests.definition(arguments) return definitions[arguments[1]] end

-- Takes the number of a machine and the stop of each reel, from 1; it may end in .5.
function requests.land(arguments) bonus.land(definitions[table.remove(arguments, 1)], arguments) end

-- Takes a bet.
function requests.sweep(arguments) return bonus.sweep(arguments[1]) end

-- Takes the stops of one window after another.
function requests.compare(stops) return bonus.compare(stops) end

-- Gives {{kind, name, file, line, number, others, trusted, is_paid}...}.
function requests.doubts()
	local listed = {}
	for _, doubt in ipairs(doubts.list) do
		doubt.others = doubt.others or unknown.other_answers()
		doubt.is_paid = doubt.name == bonus.paid_unknown
		if (not doubt.trusted or doubt.is_paid) and #listed < 1000 then listed[#listed + 1] = doubt end
	end
	return listed
end

return requests
