-- Loading and reading files. The parent hands over those of the mod, and a new world's are kept in memory.
local use = ...
local host, parent, globals = use("host"), use("parent"), use("globals")
local doubts, unknown, order = use("doubts"), use("unknown"), use("order")

local facts = parent.ask_names("mod", "")
local files = {mod_name = facts[1], script = facts[2], dependencies = {unpack(facts, 3)}, world_path = "/world"}
files.mod_path = "/mods/" .. files.mod_name

local written = {}

local function is_in_world(path) return string.sub(path, 1, #files.world_path + 1) == files.world_path .. "/" end

-- Any other path is left as it is, for the parent to judge.
local function within_mod(path)
	if string.sub(path .. "/", 1, #files.mod_path + 1) ~= files.mod_path .. "/" then return path end
	return (string.gsub(string.sub(path, #files.mod_path + 1), "^/+", ""))
end

-- Gives the text, or nil and a message. A refusal is an error, as Luanti might well have found the file.
local function read(question, path)
	if type(path) ~= "string" then error("a file name is needed", 0) end
	if is_in_world(path) then
		if not written[path] then doubts.raise("file", string.sub(path, #files.world_path + 2), 0) end
		return written[path], path .. ": No such file or directory"
	end
	local text, message, is_refused = parent.ask(question, within_mod(path))
	if is_refused then error(message, 0) end
	return text, message
end

function files.read(path) return read("bytes", path) end

function files.loadfile(path)
	local text, message = read("script", path)
	if not text then return nil, message end
	unknown.note_constants(text)
	return host.compile(text, "@" .. within_mod(path))
end

function files.dofile(path)
	local chunk, message = files.loadfile(path)
	if not chunk then error(message, 0) end
	return chunk()
end

function files.get_dir_list(path, wants_folders)
	if type(path) ~= "string" or within_mod(path) == path then return unknown.value("core.get_dir_list()") end
	local question = wants_folders == nil and "entries" or wants_folders and "folders" or "files"
	return order.arrange(parent.ask_names(question, within_mod(path)), "core.get_dir_list()")
end

globals.loadfile, globals.dofile, globals.loadstring = files.loadfile, files.dofile, host.compile

function globals.load(source, name, _, environment)
	if type(source) == "function" then
		local pieces = {}
		for piece in source do
			if piece == "" then break end
			pieces[#pieces + 1] = piece
		end
		source = table.concat(pieces)
	end
	local chunk, message = host.compile(source, name)
	if not chunk then return nil, message end
	return environment and setfenv(chunk, environment) or chunk
end

local function file_for_reading(text)
	local file, position = {}, 1

	local function take(pattern)
		local _, last, taken = string.find(text, pattern, position)
		position = last and last + 1 or position
		return taken
	end

	local function read_one(form)
		if type(form) == "number" then
			if position > #text then return nil end
			local taken = string.sub(text, position, position + form - 1)
			position = position + #taken
			return taken
		end
		local letter = string.match(form or "l", "^%*?([alLn])") or error("bad argument to 'read' (invalid format)", 0)
		if letter == "a" then return take("^(.*)") end
		if letter == "n" then return tonumber(take("^%s*([-+]?[%d.]+[eE][-+]?%d+)") or take("^%s*([-+]?[%d.]+)") or "") end
		if position > #text then return nil end
		return take(letter == "l" and "^([^\n]*)\n?" or "^([^\n]*\n?)")
	end

	function file.read(_, form, ...)
		local value = read_one(form)
		if value == nil or select("#", ...) == 0 then return value end
		return value, file:read(...)
	end
	function file.lines(_, ...)
		local forms = {...}
		return function() return file:read(unpack(forms)) end
	end
	function file.seek(_, base, offset)
		position = math.min(({set = 1, cur = position, ["end"] = #text + 1})[base or "cur"] + (offset or 0), #text + 1)
		return position - 1
	end
	function file.close() return true end
	return file
end

local function file_for_writing(path, appends)
	written[path] = appends and written[path] or ""
	local function succeed() return true end
	return {close = succeed, flush = succeed, setvbuf = succeed, write = function(file, ...)
		written[path] = written[path] .. table.concat({...})
		return file
	end}
end

globals.io = {close = function(file) return file:close() end, write = function() return true end}

function globals.io.open(path, mode)
	if mode == nil or mode == "r" or mode == "rb" then
		local text, message = files.read(path)
		if not text then return nil, message end
		return file_for_reading(text)
	end
	if not is_in_world(path) or not string.find(mode, "^[wa]b?$") then
		error("an imported mod may not write to " .. within_mod(path), 0)
	end
	return file_for_writing(path, string.find(mode, "a"))
end

function globals.io.lines(path, ...)
	return assert(globals.io.open(path)):lines(...)
end

return files
