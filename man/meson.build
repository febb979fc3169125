pages = [
  'am_act_resolve.3',
  'am_call_new.3',
  'am_dice_allocation_fire.3',
  'am_dice_new.3',
  'am_dirt_bombs_shot.3',
  'am_efficiency_levels_fire.3',
  'am_estimate_share.3',
  'am_game_add_group.3',
  'am_game_add_piece.3',
  'am_game_add_side.3',
  'am_game_apply.3',
  'am_game_array.3',
  'am_game_attack_odds.3',
  'am_game_changed_piece.3',
  'am_game_conform.3',
  'am_game_event.3',
  'am_game_gauge.3',
  'am_game_get.3',
  'am_game_history.3',
  'am_game_json.3',
  'am_game_log.3',
  'am_game_look.3',
  'am_game_menu.3',
  'am_game_new.3',
  'am_game_parse.3',
  'am_game_piece.3',
  'am_game_play.3',
  'am_game_roster.3',
  'am_game_save.3',
  'am_game_set_datum.3',
  'am_game_set_task.3',
  'am_game_sight.3',
  'am_game_suppose.3',
  'am_game_svg.3',
  'am_game_undo.3',
  'am_game_view.3',
  'am_heavy_fire_shot.3',
  'am_island_assault_fire.3',
  'am_kriegsspiel_fire.3',
  'am_odds_get.3',
  'am_odds_new.3',
  'am_one_page_shot.3',
  'am_outcome_text.3',
  'am_rally_zone_fire.3',
  'am_roll_off.3',
  'am_rules_action_kind.3',
  'am_rules_get.3',
  'am_rules_new.3',
  'am_rules_row.3',
  'am_rules_sentence.3',
  'am_sandtrap_shot.3',
  'am_scenario_open.3',
  'am_scenario_vary.3',
  'am_script_answer.3',
  'am_script_declare.3',
  'am_script_modify.3',
  'am_script_new.3',
  'am_script_observe.3',
  'am_simulation_new.3',
  'am_simulation_tally.3',
  'am_thought_new.3',
  'am_umpire_move.3',
  'am_umpire_place.3',
  'am_version.3',
  'armymen-lua.3',
  'armymen-lua-ruleset.3',
  'armymen-replay.5',
  'armymen-ruleset.5',
  'armymen-save.5',
  'armymen-scenario.5',
  'armymen.1',
  'armymen.7',
]

if get_option('man') and install_library
  foreach page : pages
    section = page.split('.')[-1]
    if section == '1' and not install_command
      continue
    endif
    install_man(page)

    # Each further name in a page's NAME section becomes a link to the page.
    foreach line : fs.read(page).split('\n.Nd ')[0].split('\n')
      if line.startswith('.Nm ')
        link = '@0@.@1@'.format(line.split()[1], section)
        if link != page
          install_symlink(link,
            pointing_to: page,
            install_dir: get_option('mandir') / 'man' + section,
            install_tag: 'man',
          )
        endif
      endif
    endforeach
  endforeach
endif
