-- Presses each button of the machine at `pos`, as a client does, and sees every spin through.

local player = {get_player_name = function() return "first" end}

return function(node, pos)
	local def, meta = node.machine_def, minetest.get_meta(pos)
	local function idle_for_a_while() meta:set_int("spin_timestamp", os.time() - 120) end

	local function press(button)
		meta:set_int("balance", def.maxbalance)
		idle_for_a_while()
		node.on_receive_fields(pos, "", {[button] = ""}, player)
	end

	-- Each frame takes longer than the engine will wait, as on a very slow reel.
	local function finish_spin(button)
		assert(meta:get_string("state"):find("^spinning"), button .. " took the stake, but did not spin")
		assert(meta:get_int("balance") == def.maxbalance - meta:get_int("linebet") * meta:get_int("maxlines"),
			button .. " took the wrong stake")
		while meta:get_string("state") ~= "stopped" do
			minetest.get_node_timer(pos):stop()
			idle_for_a_while()
			node.on_timer(pos, 0.2)
			assert(minetest.get_node_timer(pos):is_started(), "the spin of " .. button .. " was dropped unpaid")
		end
		node.on_timer(pos, 0.2)
	end

	for _, lines in ipairs(def.linebuttons) do
		press("lines_" .. lines)
		assert(meta:get_int("maxlines") == lines, ("%d lines chose %d"):format(lines, meta:get_int("maxlines")))
	end
	for _, bet in ipairs(def.betbuttons) do
		press("bet_" .. bet)
		assert(meta:get_int("linebet") == bet, ("a bet of %d chose %d"):format(bet, meta:get_int("linebet")))
		if def.bet_initiates_spin then finish_spin("bet_" .. bet) end
	end
	press("spin")
	finish_spin("spin")
	minetest.log("action", ("[checks] %d line and %d bet buttons work"):format(#def.linebuttons, #def.betbuttons))
end
