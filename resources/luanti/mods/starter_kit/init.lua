local NOTES_OF_EACH = 20

local function give_kit(player)
	local inventory = player:get_inventory()
	for name in pairs(minetest.registered_nodes) do
		if name:find("^minislots:") then
			inventory:add_item("main", name)
		end
	end
	for _, value in ipairs(currency.values) do
		inventory:add_item("main", currency.note(value) .. " " .. NOTES_OF_EACH)
	end
	inventory:add_item("main", "light:lamp 10")
end

minetest.register_on_newplayer(give_kit)

minetest.register_chatcommand("kit", {
	description = "Get another slot machine and more notes",
	func = function(name)
		local player = minetest.get_player_by_name(name)
		if not player then
			return false, "Only a player in the world can take a kit."
		end
		give_kit(player)
		return true, "Place the machine, right-click it, and press Add Cash."
	end,
})
