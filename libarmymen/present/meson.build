# Makes rule_texts.h from the manual. A rule there is a list item that starts with its ID in bold,
# and goes on while the lines are indented.
rule_texts = []
foreach name : ['general', 'squad-games', 'one-page', 'heavy-fire', 'dirt-bombs', 'sandtrap',
  'rally-zone', 'efficiency-levels', 'kriegsspiel', 'dice-allocation', 'island-assault']
  page = fs.read('../../docs/rules/@0@.md'.format(name))
  mark = page.replace('\n', ' ').contains('**this page is our ruling**') ? 'Ruling: ' : ''

  foreach item : page.split('\n- **')
    id = item.split('**')[0]
    if id.substring(2, 3) != '-' or id.contains(' ')
      continue
    endif

    words = []
    foreach line : item.replace(id + '**', '  ').replace('\n  - ', '\n  ').split('\n')
      if line != '' and not line.startswith('  ')
        break
      elif not line.strip().startswith('|')
        words += line.split()
      endif
    endforeach

    # A link keeps its words. Any other bracket holds an option's default.
    parts = []
    foreach part : ' '.join(words).split('[')
      if part.contains('](')
        parts += part.replace('](@0@)'.format(part.split('](')[1].split(')')[0]), '')
      else
        parts += (parts == [] ? '' : '[') + part
      endif
    endforeach

    text = mark + ''.join(parts).replace('*', '').replace('`', '')
    text += text.endswith(':') ? ' see the table in the manual.' : ''
    literal = text.replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
    rule_texts += '{"@0@", "@1@"}'.format(id, literal)
  endforeach
endforeach
configure_file(output: 'rule_texts.h', configuration: {'RULE_TEXTS': ', '.join(rule_texts)})
