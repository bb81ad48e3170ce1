currency = {values = {1, 5, 10, 50, 100}}

-- The engine reads a note's value from its name.
function currency.note(value)
	return value == 1 and "currency:minegeld" or "currency:minegeld_" .. value
end

for _, value in ipairs(currency.values) do
	minetest.register_craftitem(currency.note(value), {
		description = value .. " Minegeld",
		inventory_image = "currency_note_" .. value .. ".png",
		stack_max = 65535,
	})
end
