-- Checks that each texture that the engine would ask for is a PNG, of the right size where it is not scaled.

local ANY_SIZE = [[
	behind_reels overlay_upper overlay_lower overlay_upper_bezel highlight_scatter highlight_bonus
	button_spin button_spin_dis button_cash_out button_cash_out_dis button_quit button_help
	button_show_paylines button_show_paytable cash_slot glyph_colon glyph_lparen glyph_rparen
	label_balance label_bet label_win label_linewin label_scatterwin label_bonuswin label_currency
	paytable_bg payline_bg paytable_lines_bg cash_slot_screen_background
]]

local function png_size(path)
	local file = assert(io.open(path, "rb"))
	local header = file:read(24)
	file:close()
	assert(header and header:sub(1, 8) == "\137PNG\r\n\26\n", path .. " is not a PNG")
	local function number(at)
		local a, b, c, d = header:byte(at, at + 3)
		return ((a * 256 + b) * 256 + c) * 256 + d
	end
	return number(17), number(21)
end

return function(def, folder)
	local count = 0
	local function expect(part, width, height)
		local w, h = png_size(folder .. "minislots_" .. def.name .. "_" .. part .. ".png")
		assert(w == (width or w) and h == (height or h) and math.max(w, h) <= 23000, ("%s is %dx%d"):format(part, w, h))
		count = count + 1
	end
	for part in ANY_SIZE:gmatch("%S+") do expect(part) end
	for digit = 0, 9 do expect("glyph_digit_" .. digit) end
	for line = 1, #def.lines do expect("overlay_line_" .. line) end
	for _, state in ipairs({"on", "off", "dis"}) do
		for _, lines in ipairs(def.linebuttons) do expect("button_lines_" .. state .. "_" .. lines) end
		for _, bet in ipairs(def.betbuttons) do expect("button_bet_" .. state .. "_" .. bet) end
	end

	local width, cell = def.geometry.reel_sizex * 64, def.geometry.reel_sizey / 3 * 64
	expect("reel_background", width, 3 * cell)
	expect("reel_shadow", width, 3 * cell)
	for row = 1, 3 do expect("reel_underlight_" .. row, width, cell) end
	for _, speed in ipairs({"stopped", "slow", "medium", "fast"}) do
		expect("reel_symbols_" .. speed, width, (#def.symbols + 3) * cell)
	end
	expect("cabinet_graphics", 256, 256)
	png_size(folder .. "minislots_golden7s_overlay_upper_bezel.png")
	return count + 1
end
