-- Sets up the other scripts. Returns the loop that answers the parent, and what to call when time is up.
local scripts, host = ...

-- These scripts have their own copy of the libraries, so a mod may do as it likes with its globals.
local own = {}
for name, value in pairs(_G) do
	own[name] = value
	if type(value) == "table" then
		own[name] = {}
		for key, member in pairs(value) do own[name][key] = member end
	end
end
own._G = nil

local loaded = {host = host, globals = _G}
local function use(name)
	loaded[name] = loaded[name] or setfenv(scripts[name], own)(use) or true
	return loaded[name]
end
setfenv(1, own)

local parent, place, unknown = use("parent"), use("place"), use("unknown")
local requests = use("engine")

local function report(failure, thread, message)
	local file, line = place(thread)
	parent.tell({failure = failure, file = file, line = line, message = message})
end

-- Given up when memory has run out, to make room for saying so.
local reserve = {string.rep(" ", 2 ^ 20)}

-- Each request runs in a coroutine, whose stack is still there to be read after an error.
local function answer(request, arguments)
	local thread = coroutine.create(function()
		return requests, parent.encode({result = requests[request](arguments)}, unknown.name_of)
	end)
	local ok, outcome, reply = coroutine.resume(thread)
	if ok and outcome == requests then return host.send(reply) end
	if ok then return report("yield", thread) end
	if parent.is_reply(outcome) then return parent.tell(outcome) end
	if outcome == "not enough memory" then
		reserve[1] = nil
		collectgarbage()
		return report("memory", thread)
	end
	report("error", thread, type(outcome) == "string" and string.sub(outcome, 1, 500) or nil)
end

return function()
	parent.tell({result = "ready"})
	while true do answer(parent.next_request()) end
end, function()
	report("time")
end
