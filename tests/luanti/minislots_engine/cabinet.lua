-- The buttons and the timer of a machine that never wins, with the engine's two faults: it reads a button's number from
-- a fixed place in serialize(fields), and it drops any spin a minute after Spin was last pressed.
local cabinet = {}

local NEXT_STATE = {start = "spinning_fast_0", spinning_fast_0 = "reels_stopping_1", reels_stopping_1 = "stopped"}

function cabinet.on_construct(pos)
	minetest.get_meta(pos):from_table({fields = {state = "stopped", linebet = "1", maxlines = "1"}})
end

function cabinet.on_timer(pos)
	local meta = minetest.get_meta(pos)
	local state = os.time() - meta:get_int("spin_timestamp") <= 60 and NEXT_STATE[meta:get_string("state")]
	meta:set_string("state", state or "stopped")
	if state then minetest.get_node_timer(pos):start(0.1) end
end

local function start_spin(pos, meta)
	meta:set_int("balance", meta:get_int("balance") - meta:get_int("linebet") * meta:get_int("maxlines"))
	meta:set_string("state", "start")
	cabinet.on_timer(pos)
end

local function number_after(prefix, text)
	return tonumber(text:match('^[^"]*', #'return {["' + #prefix + 1)) or 1
end

function cabinet.receive(pos, def, fields)
	local meta, text = minetest.get_meta(pos), minetest.serialize(fields)
	if fields.spin then
		meta:set_int("spin_timestamp", os.time())
		start_spin(pos, meta)
	elseif text:find("bet_") then
		meta:set_int("linebet", number_after("bet_", text))
		if def.bet_initiates_spin then start_spin(pos, meta) end
	elseif text:find("lines_") then
		meta:set_int("maxlines", number_after("lines_", text))
	end
end

return cabinet
