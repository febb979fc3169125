-- What a ruleset says of its actions, its events and its rules, each by name.
local layers = ...
local c, checks, rules = layers.c, layers.checks, layers.rules
local must, Rules, handle_of = checks.must, rules.methods, rules.handle_of
local kinds = {}

-- Makes a function from a sum of these bits to the set of their names. Lua 5.1 has no operator.
local function set_reader(bits)
    return function(sum)
        local set = {}
        for name, bit in pairs(bits) do
            if sum % (2 * bit) >= bit then
                set[name] = true
            end
        end
        return set
    end
end

local parts_in = set_reader{
    actor = c.AM_PART_ACTOR, target = c.AM_PART_TARGET, path = c.AM_PART_PATH,
    facing = c.AM_PART_FACING, at = c.AM_PART_AT, type = c.AM_PART_TYPE, pose = c.AM_PART_POSE,
    weapon = c.AM_PART_WEAPON, amount = c.AM_PART_AMOUNT, text = c.AM_PART_TEXT,
}

kinds.fields_in = set_reader{
    side = c.AM_FIELD_SIDE, actor = c.AM_FIELD_ACTOR, target = c.AM_FIELD_TARGET,
    area = c.AM_FIELD_AREA, group = c.AM_FIELD_GROUP, amount = c.AM_FIELD_AMOUNT,
    origin = c.AM_FIELD_FROM, to = c.AM_FIELD_TO, facing = c.AM_FIELD_FACING,
    radius = c.AM_FIELD_RADIUS, path = c.AM_FIELD_PATH, outcome = c.AM_FIELD_OUTCOME,
    cause = c.AM_FIELD_CAUSE,
}

local function by_name(listing, describe)
    return function(self)
        local described = {}
        for i, name in ipairs(rules.listed(self, listing)) do
            described[name] = describe(handle_of(self), i - 1, name)
        end
        return described
    end
end

Rules.action_kinds = by_name(c.AM_ACTIONS, function(handle, index)
    local raw = c.am_action_kind()
    must(c.am_rules_action_kind(handle, index, raw))
    local kind = checks.copy(raw, "name help role attack")
    kind.needs, kind.takes = parts_in(raw.needs), parts_in(raw.takes)
    return kind
end)

Rules.event_kinds = by_name(c.AM_EVENTS, function(handle, index)
    local raw = c.am_event_kind()
    must(c.am_rules_event_kind(handle, index, raw))
    local kind = checks.copy(raw, "name effect")
    kind.has, kind.may_have = kinds.fields_in(raw.has), kinds.fields_in(raw.may_have)
    return kind
end)

Rules.sentences = by_name(c.AM_RULE_IDS, function(handle, _, id)
    return must(c.am_rules_sentence(handle, id))
end)

return kinds
