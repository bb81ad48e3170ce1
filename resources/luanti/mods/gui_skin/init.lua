local SKIN = "bgcolor[#1b1d24f0;false]listcolors[#3a3e4a;#565c6e;#14151a;#14151a;#ffffff]"
local INVENTORY = "size[8,4]list[current_player;main;0,0;8,4;]"

minetest.register_on_joinplayer(function(player)
	player:set_formspec_prepend(SKIN)
	player:set_inventory_formspec(INVENTORY)
end)
