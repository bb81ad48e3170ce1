-- Checks that a definition has all that the engine reads, in forms that it can use.

local GEOMETRY = [[
	base_user_interface_width upper_section_height lower_section_height reel_posx reel_posy reel_sizex reel_sizey
	button_rows_posx button_rows_posy spin_cashout_posx main_button_size main_button_spacing
	button_help_posx button_help_posy button_help_sizex button_help_sizey screen_posx screen_posy screen_line_height
	label_medium_sizex line_win_label_sizex scatter_win_label_sizex bonus_win_label_sizex digit_glyph_sizex
	cash_slot_posx cash_slot_posy cash_slot_sizex cash_slot_sizey cash_slot_cin_posx cash_slot_cin_posy
	paytable_column1 paytable_column2 paytable_posy paytable_lineheight paytable_textheight paytable_textshift
	paylines_column1 paylines_column2 paylines_posy paylines_sizex paylines_sizey paylines_lineheight
	paylines_textheight paylines_img_padding
]]
local COUNTS = "wild_multiplier min_scatter min_bonus maxbalance currency_min currency_max cutover_frames inter_reel_steps"
local SECONDS = "reel_fast_timeout reel_medium_timeout reel_slow_timeout win_delay line_timeout"

local function whole(value, what, least, most)
	assert(type(value) == "number" and value % 1 == 0 and value >= least and value <= (most or 2 ^ 31 - 1),
		what .. " is not a whole number in its range: " .. tostring(value))
end

local function positive(values, keys)
	for key in keys:gmatch("%S+") do
		assert(type(values[key]) == "number" and values[key] > 0, key .. " is not a number above 0")
	end
end

local function ascii(text)
	assert(not text:find("[^ -~]"), "the engine has no letters for: " .. text)
end

local function check_maths(def)
	local reels = #def.lines[1]
	assert(#def.symbols > 0 and #def.linebuttons > 0 and #def.betbuttons > 0, "a list is empty")
	for _, line in ipairs(def.lines) do
		assert(#line == reels, "lines differ in length")
		for _, offset in ipairs(line) do whole(offset, "a line's offset", -1, 1) end
	end
	for _, lines in ipairs(def.linebuttons) do whole(lines, "a line button", 1, #def.lines) end
	for _, bet in ipairs(def.betbuttons) do whole(bet, "a bet button", 1) end
	for _, match in ipairs(def.matches) do
		whole(match[1], "a pay", 0)
		for key, position in pairs(match) do
			whole(key, "a place in a match", 1, reels + 1)
			assert(key == 1 or type(position) == "string" or #position > 0, "a match has an empty list")
		end
	end
	whole(def.half_stops_weight, "half_stops_weight", 1, 100)
	whole(def.scatter_value, "scatter_value", 0)

	local spin = {{}, {}, {}}
	for row = 1, 3 do
		for reel = 1, reels do spin[row][reel] = {row, "bonus"} end
	end
	for _ = 1, 100 do whole(def.initiate_bonus(spin, def), "the bonus", 0) end
end

local function check_help(def)
	local known = {["@X"] = true}
	for _, symbol in ipairs(def.symbols) do known["@" .. symbol] = true end
	for _, line in ipairs(def.paytable_desc or {}) do
		for _, item in ipairs(line == "@wrap" and {} or line) do
			if item:sub(1, 1) == "@" then assert(known[item], item .. " is not on the strip") else ascii(item) end
		end
	end
	for _, item in ipairs(def.paylines_desc or {}) do
		ascii(item)
		if item ~= "@wrap" and item:sub(1, 1) == "@" then
			local first, last = item:match("^@(%d+) (%d+)$")
			whole(tonumber(first), "the first line of " .. item, 1)
			whole(tonumber(last), "the last line of " .. item, 1, #def.lines)
		end
	end
end

local function check_geometry(def)
	local g = def.geometry
	positive(g, GEOMETRY)
	assert(g.reel_posx == 1 and g.reel_posy == 1 and g.upper_section_height == 11, "highlights would miss the reels")
	local right = g.reel_posx + g.reel_sizex * ((#def.lines[1] - 1) * 4 / 3 + 1)
	assert(right <= g.base_user_interface_width, "the reels leave the window")
	local buttons = math.max(#def.linebuttons, #def.betbuttons)
	assert(g.button_rows_posx + (buttons - 1) * g.main_button_spacing + g.main_button_size <= g.spin_cashout_posx,
		"the buttons run into Spin")
	assert(g.spin_cashout_posx + 2 * g.main_button_size <= g.base_user_interface_width, "Spin leaves the window")
end

return function(def)
	assert(def.name:find("^[a-z0-9_]+$"), "the name is not a Luanti name")
	assert(not def.description:find("%c"), "the description holds a control character")
	assert(def.machine_shape == "upright" and type(def.bet_initiates_spin) == "boolean", "the cabinet is faulty")
	for key in COUNTS:gmatch("%S+") do whole(def[key], key, 1) end
	positive(def, SECONDS)
	check_maths(def)
	check_help(def)
	check_geometry(def)
end
