#include "core/interchange/luanti/engine_mends.h"

#include "core/interchange/luanti/luanti_text.h"

namespace rw {

std::string luantiEngineMends(const std::string &machineName)
{
    return "\n-- The rest works round two faults of the engine, for this machine alone.\nlocal node_name = "
           + luaLiteral("minislots:" + machineName) + R"lua(
local node = minetest.registered_nodes[node_name]
local receive_fields, on_timer = node.on_receive_fields, node.on_timer

local buttons = {}
for _, lines in ipairs(node.machine_def.linebuttons) do buttons["lines_" .. lines] = "lines" end
for _, bet in ipairs(node.machine_def.betbuttons) do buttons["bet_" .. bet] = "bet" end

-- The engine drops a spin, and keeps the stake, a minute after Spin was last pressed.
local function keep_awake(pos)
	minetest.get_meta(pos):set_int("spin_timestamp", os.time())
end

-- The engine cuts a button's number out of serialize(fields) at a fixed place. Since Minetest 5.6 that text is shorter,
-- and every button would choose 1. So for this one call it gets the text that it expects.
local function press(button, pos, formname, fields, sender)
	local serialize = minetest.serialize
	minetest.serialize = function(value, ...)
		if value == fields then return 'return {["' .. button .. '"] = ""}' end
		return serialize(value, ...)
	end
	receive_fields(pos, formname, fields, sender)
	minetest.serialize = serialize
end

minetest.override_item(node_name, {
	on_receive_fields = function(pos, formname, fields, sender)
		for field in pairs(fields) do
			if buttons[field] then
				if buttons[field] == "bet" then keep_awake(pos) end
				return press(field, pos, formname, fields, sender)
			end
		end
		return receive_fields(pos, formname, fields, sender)
	end,
	on_timer = function(pos, ...)
		local state = minetest.get_meta(pos):get_string("state")
		if state:find("^spinning_") or state:find("^reels_stopping_") then keep_awake(pos) end
		return on_timer(pos, ...)
	end,
})
)lua";
}

} // namespace rw
