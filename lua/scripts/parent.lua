-- The talk with Reelwright.
--
-- It sends a request: a name from engine.lua and numbers, between spaces. We send tables: {result}, {failure, file,
-- line, message}, or on the way a question {ask, path}. It answers that with "+" and the text, "?" and a message if
-- there is no such file, or "!" and a message if it refuses.
--
-- A value is a letter, a length, ":" and so many bytes. The letters are n(umber), s(tring), b(oolean), f(unction),
-- u(nknown, by its name) and o(ther). A table is "{", its keys and values in turn, and "}".
local use = ...
local host = use("host")
local parent = {}

-- Deeper tables are sent empty: nothing in a definition lies there, and a cycle must end.
local DEEPEST, MOST_VALUES = 8, 500000

local early_replies = setmetatable({}, {__mode = "k"})

local function end_request(reply)
	early_replies[reply] = true
	error(reply)
end

-- Ends the request at once, with this result.
function parent.finish(result) end_request({result = result}) end

-- Whether an error that was raised is such an ending, and so the message to send.
function parent.is_reply(raised) return early_replies[raised] end

function parent.encode(root, name_of_unknown)
	local pieces, count = {}, 0
	local function add(letter, text) pieces[#pieces + 1] = letter .. #text .. ":" .. text end
	local function encode(value, depth)
		count = count + 1
		if count > MOST_VALUES then end_request({failure = "size"}) end
		local kind, name = type(value), name_of_unknown and name_of_unknown(value)
		if name then return add("u", name) end
		if kind == "number" then return add("n", string.format("%.17g", value)) end
		if kind == "string" then return add("s", value) end
		if kind == "boolean" then return add("b", value and "1" or "0") end
		if kind ~= "table" then return add(kind == "function" and "f" or "o", "") end
		pieces[#pieces + 1] = "{"
		for key, entry in next, depth < DEEPEST and value or {} do
			encode(key, DEEPEST)
			encode(entry, depth + 1)
		end
		pieces[#pieces + 1] = "}"
	end
	encode(root, 0)
	return table.concat(pieces)
end

function parent.tell(message) host.send(parent.encode(message)) end

function parent.next_request()
	local text, numbers = host.receive(), {}
	for word in string.gmatch(text, " (%S+)") do numbers[#numbers + 1] = tonumber(word) end
	return string.match(text, "^%S+"), numbers
end

local answers = {}

-- Gives the text; or nil, a message and whether the parent refused.
function parent.ask(question, path)
	local key = question .. " " .. path
	if not answers[key] then
		parent.tell({ask = question, path = path})
		local answer = host.receive()
		answers[key] = {mark = string.sub(answer, 1, 1), text = string.sub(answer, 2)}
	end
	local answer = answers[key]
	if answer.mark == "+" then return answer.text end
	return nil, answer.text, answer.mark == "!"
end

-- For an answer that is names, each ended by a NUL.
function parent.ask_names(question, path)
	local names = {}
	for name in string.gmatch(parent.ask(question, path) or "", "(%Z*)%z") do names[#names + 1] = name end
	return names
end

return parent
