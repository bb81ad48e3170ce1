-- A doubt is something that a mod consults and that only a running Luanti could tell. Reelwright runs the mod again
-- with other answers to each, and so learns which of them the machine depends on.
local use = ...
local place = use("place")

-- `list` is in the order of first use. `chosen` is this run's answers, by position in that list.
local doubts = {list = {}, chosen = {}}
local by_key = {}

-- Gives the number of the answer to use, and the doubt. 0 is the usual answer, and there are `others` more.
-- The kinds are those of core/formats/minislots/doubts.h.
function doubts.raise(kind, name, others, key)
	key = key or name
	local doubt = by_key[key]
	if not doubt then
		local file, line = place()
		doubt = {kind = kind, name = name, file = file, line = line, others = others, number = #doubts.list + 1}
		by_key[key], doubts.list[doubt.number] = doubt, doubt
	end
	return doubts.chosen[doubt.number] or 0, doubt
end

-- For what a new world with default settings has not got. Gives nil, or in a trial one of the other values.
function doubts.unset(name, ...)
	local answer = doubts.raise("world", name, select("#", ...))
	return ({...})[answer]
end

return doubts
