default = {}

-- This game is silent.
function default.node_sound_metal_defaults(sounds)
	return sounds or {}
end

-- A node is for its owner, or for anybody if it has none.
function default.can_interact_with_node(player, pos)
	if not player then
		return false
	end
	local owner = minetest.get_meta(pos):get_string("owner")
	return owner == "" or owner == player:get_player_name() or minetest.check_player_privs(player, "protection_bypass")
end
