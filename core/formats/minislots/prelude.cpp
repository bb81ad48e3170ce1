#include "core/formats/minislots/prelude.h"

#include "core/base/text.h"

namespace rw::minislots {
namespace {

constexpr const char *confinement = R"lua(
local readScript, whereCalled, modName, script = ...
local dependencies = {select(5, ...)}
local modPath = "/mods/" .. modName
local error, pcall, type, next, select, rawget, rawset, ipairs = error, pcall, type, next, select, rawget, rawset, ipairs
local realLoad, realSetmetatable, realTostring, realFormat = load, setmetatable, tostring, string.format
local floor, tointeger, mathType, unpack, sub = math.floor, math.tointeger, math.type, table.unpack, string.sub
local function nothing() end

print, warn, string.dump = nothing, nothing, nil
function collectgarbage() return 0 end

function load(chunk, name, _, ...) return realLoad(chunk, name, "t", ...) end
function loadstring(text, name) return realLoad(text, name, "t") end
local function loadScript(path)
    if type(path) ~= "string" then return nil, "a file name is needed" end
    if sub(path, 1, #modPath + 1) == modPath .. "/" then path = path:sub(#modPath + 2):gsub("^/+", "") end
    local found, text = readScript(path)
    if not found then return nil, text end
    return realLoad(sub(text, 1, 1) == "#" and "--" .. text or text, "@" .. path, "t")
end
local function runScript(path)
    local chunk, problem = loadScript(path)
    if not chunk then error(problem, 0) end
    return chunk()
end
loadfile, dofile = loadScript, runScript

-- Lua counts no instructions in a finaliser, nor, once the count has raised its error, in a message handler or in
-- the closing of a dead coroutine. So there are no finalisers, and the other two run after the stack has unwound.
function setmetatable(object, meta)
    local finaliser
    if type(meta) == "table" then finaliser = rawget(meta, "__gc") end
    if finaliser == nil then return realSetmetatable(object, meta) end
    rawset(meta, "__gc", nil)
    realSetmetatable(object, meta)
    rawset(meta, "__gc", finaliser)
    return object
end
local function handled(handler, ok, ...)
    if ok then return true, ... end
    return false, (select(2, pcall(handler, ...)))
end
function xpcall(action, handler, ...) return handled(handler, pcall(action, ...)) end
local function rethrown(ok, ...)
    if ok then return ... end
    error((...), 0)
end
for _, name in ipairs{"create", "wrap"} do
    local real = coroutine[name]
    coroutine[name] = function(body) return real(function(...) return rethrown(pcall(body, ...)) end) end
end
)lua";

constexpr const char *luaJit = R"lua(
local function plain(value) return mathType(value) == "float" and tointeger(value) or value end
function tostring(value) return realTostring(plain(value)) end
function string.format(form, ...)
    local values, index = table.pack(...), 0
    for letter in string.gmatch(form, "%%[-+ #%d.]*(.)") do
        if letter ~= "%" then index = index + 1 end
        if mathType(values[index]) == "float" then
            if letter == "s" then values[index] = plain(values[index]) end
            if string.find("dixXoc", letter, 1, true) then values[index] = plain((math.modf(values[index]))) end
        end
    end
    return realFormat(form, unpack(values, 1, values.n))
end
_G.unpack, string.gfind, math.mod, math.atan2 = unpack, string.gmatch, math.fmod, math.atan
function getfenv() return _G end
function table.getn(list) return #list end
function table.maxn(list)
    local most = 0
    for key in next, list do if type(key) == "number" and key > most then most = key end end
    return most
end
function table.foreach(list, visit) for key, value in next, list do visit(key, value) end end
function table.foreachi(list, visit) for index, value in ipairs(list) do visit(index, value) end end
function math.pow(base, power) return base ^ power end
function math.log10(value) return math.log(value, 10) end
local function signed(value) return ((floor(value) + 0x80000000) & 0xffffffff) - 0x80000000 end
local function folding(join)
    return function(value, ...)
        for _, other in ipairs{...} do value = join(signed(value), signed(other)) end
        return signed(value)
    end
end
bit = {
    tobit = signed, bnot = function(a) return ~signed(a) end,
    band = folding(function(a, b) return a & b end), bor = folding(function(a, b) return a | b end),
    bxor = folding(function(a, b) return a ~ b end), lshift = folding(function(a, b) return a << (b & 31) end),
    rshift = folding(function(a, b) return (a & 0xffffffff) >> (b & 31) end),
}
)lua";

constexpr const char *luanti = R"lua(
-- What the script has done since it was last asked.
local seen = {draws = 0}
local forcedDraw
-- A fraction is drawn from this many steps, which all of 1 to 16 and 10,000 divide.
local fractionSteps = 720720000
local realRandom = math.random
math.randomseed(1)
math.randomseed = nothing
local function random(low, high)
    local fractional = low == nil
    if high == nil then low, high = 1, low or fractionSteps end
    low, high = floor(low), floor(high)
    if low > high then error("bad argument to 'random' (interval is empty)", 2) end
    seen.draws = seen.draws + 1
    if seen.draws == 1 then seen.range, seen.fractional = high + 1.0 - low, fractional end
    local value = forcedDraw and seen.draws == 1 and math.min(low + forcedDraw, high) or realRandom(low, high)
    return fractional and (value - 0.5) / fractionSteps or value
end
math.random = random
function PcgRandom() return {next = function(_, low, high) return random(low or 0, high or 32767) end} end
PseudoRandom = PcgRandom

local function copy(value, copies)
    if type(value) ~= "table" then return value end
    copies = copies or {}
    if not copies[value] then
        copies[value] = {}
        for key, each in next, value do copies[value][key] = copy(each, copies) end
    end
    return copies[value]
end
table.copy = copy
function table.indexof(list, wanted)
    for index, value in ipairs(list) do if value == wanted then return index end end
    return -1
end
function table.insert_all(list, more) return table.move(more, 1, #more, #list + 1, list) end
function string.trim(text) return text:match("^%s*(.-)%s*$") end
function string.split(text, separator, keepsEmpty, most, isPattern)
    local pieces, from = {}, 1
    while from do
        local first, last
        if #pieces ~= most then first, last = text:find(separator or ",", from, not isPattern) end
        local piece = text:sub(from, first and first - 1)
        if keepsEmpty or piece ~= "" then pieces[#pieces + 1] = piece end
        from = last and last + 1
    end
    return pieces
end
function math.round(value) return value < 0 and -floor(0.5 - value) or floor(value + 0.5) end
function math.sign(value) return value > 0 and 1 or value < 0 and -1 or 0 end
dump, dump2, DIR_DELIM, INIT = tostring, tostring, "/", "game"

-- Any member of it can be called, to no effect, and has members in turn.
local function standIn(name, known)
    return realSetmetatable(known or {}, {
        __call = function() seen.call = seen.call or name end,
        __index = function(self, key)
            if type(key) ~= "string" then return nil end
            self[key] = key:find("^registered_") and {} or standIn(name .. "." .. key)
            return self[key]
        end,
    })
end
local function giving(name, value) return function() seen.call = seen.call or name return value end end
local function holder(name)
    return function()
        return standIn(name, {get_int = giving(name, 0), get_float = giving(name, 0), get_string = giving(name, "")})
    end
end
local function translate(text, ...)
    local values = {...}
    return (text:gsub("@(.)", function(mark)
        return mark == "n" and "\n" or tonumber(mark) and tostring(values[tonumber(mark)]) or mark
    end))
end
local function same(value) return value end
local function second(_, value) return value end
local paths = {[modName] = modPath, minislots_engine = "/mods/minislots_engine"}
core = standIn("core", {
    get_current_modname = function() return modName end,
    get_modpath = function(name) return paths[name] end,
    get_translator = function() return translate, function(one, many, count, ...)
        return translate(count == 1 and one or many, ...)
    end end,
    translate = function(_, ...) return translate(...) end,
    global_exists = function(name) return rawget(_G, name) ~= nil end,
    get_version = function() return {project = "Luanti", string = "5.10.0"} end,
    settings = standIn("core.settings", {get_bool = function(_, _, fallback) return fallback end}),
    get_mod_storage = holder("core.get_mod_storage"), get_meta = holder("core.get_meta"),
    get_worldpath = giving("core.get_worldpath", "/world"), get_us_time = giving("core.get_us_time", 0),
    get_gametime = giving("core.get_gametime", 0), get_timeofday = giving("core.get_timeofday", 0),
    get_dir_list = giving("core.get_dir_list", {}), get_modnames = giving("core.get_modnames", {}),
    get_connected_players = giving("core.get_connected_players", {}),
    colorize = second, formspec_escape = same, strip_colors = same, log = nothing, debug = nothing,
})
minetest, ItemStack, vector = core, holder("ItemStack"), standIn("vector")
local barred = {io = true, os = true, require = true, debug = true, package = true, minislots = true}
for _, name in ipairs{"default", "currency", unpack(dependencies)} do
    paths[name] = paths[name] or "/mods/" .. name
    if _G[name] == nil and not barred[name] then _G[name] = standIn(name) end
end
)lua";

constexpr const char *engine = R"lua(
local api, definitions, machines = {}, {}, {}
minislots = standIn("minislots", {modpath = paths.minislots_engine, register_machine = function(definition)
    if type(definition) ~= "table" then error("register_machine needs a table", 2) end
    local file, line = whereCalled()
    definitions[#definitions + 1] = copy(definition)
    machines[#machines + 1] = {name = definition.name, description = definition.description, file = file, line = line}
end})

function api.run()
    runScript(script)
    return {machines = machines, drew = seen.draws > 0}
end
function api.definition(machine) return definitions[machine] end

local def, spin, allwins
local function noteLineWins() seen.lineWins = true return 0 end
function api.land(machine, ...)
    def = definitions[machine]
    if not def.constants then
        local count = #def.symbols
        def.constants = {numreels = select("#", ...), numsymbols = count, basename = "minislots_" .. def.name .. "_"}
        def.symbols[0], def.symbols[count + 1] = def.symbols[count], def.symbols[1]
    end
    spin = {{}, {}, {}}
    allwins = realSetmetatable({scatter = {count = 0, pos = {}}, bonus = {value = -1, count = 0, pos = {}}}, {
        __len = noteLineWins,
        __index = function(_, key)
            if key == "total" or key == "line_wins_total" then return noteLineWins() end
            if key == 1 then noteLineWins() end
        end,
    })
    for row = 1, 3 do
        for reel, stop in ipairs{...} do
            local position = plain(stop + row - 2)
            local symbol = def.symbols[position]
            spin[row][reel] = {position, symbol}
            if symbol == "scatter" or symbol == "bonus" then
                local found = allwins[symbol]
                found.count = found.count + 1
                found.pos[found.count] = {reel, row}
            end
        end
    end
end
function api.bonus(bet, draw)
    seen, forcedDraw = {draws = 0}, floor(draw)
    seen.pay = def.initiate_bonus(spin, def, plain(bet), allwins)
    return seen
end
return api
)lua";

} // namespace

std::string_view prelude()
{
    static const std::string text = joined({confinement, luaJit, luanti, engine}, "");
    return text;
}

} // namespace rw::minislots
