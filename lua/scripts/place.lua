-- Gives the innermost file and line of the mod on the stack of `thread`, or of the running one; nothing if none.
return function(thread)
	for level = 0, 200 do
		local frame
		if thread then frame = debug.getinfo(thread, level, "Sl") else frame = debug.getinfo(level, "Sl") end
		if not frame then return end
		if string.sub(frame.source, 1, 1) == "@" then return string.sub(frame.source, 2), frame.currentline end
	end
end
